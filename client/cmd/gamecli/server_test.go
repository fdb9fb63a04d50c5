package main

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"net"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/server"
)

// A testServer is a real server on loopback, which keeps its port and its store when
// it is stopped and started again.
type testServer struct {
	dir    string
	secure bool
	config server.Config // without DataDir and TLS

	address     string
	certificate *tls.Certificate
	shutdown    func() error
}

func (s *testServer) start() error {
	config := s.config
	config.DataDir = s.dir
	if s.secure {
		if err := s.ensureCertificate(); err != nil {
			return err
		}
		config.TLS = &tls.Config{Certificates: []tls.Certificate{*s.certificate}}
	}
	listener, err := listen(cmp.Or(s.address, "127.0.0.1:0"))
	if err != nil {
		return err
	}
	running, err := server.New(config)
	if err != nil {
		listener.Close()
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- running.Serve(ctx, listener) }()
	s.address, s.shutdown = listener.Addr().String(), func() error {
		cancel()
		return <-served
	}
	return nil
}

// listen waits for a port that has just been closed. A process that another test has forked
// holds the old socket until it calls exec, and no event tells of that.
func listen(address string) (net.Listener, error) {
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(time.Millisecond) {
		listener, err := net.Listen("tcp", address)
		if !errors.Is(err, syscall.EADDRINUSE) || time.Now().After(deadline) {
			return listener, err
		}
	}
}

func (s *testServer) stop() error {
	shutdown := s.shutdown
	if s.shutdown = nil; shutdown == nil {
		return nil
	}
	return shutdown()
}

// operate runs an operator's command of gamesd on the server, and returns its output.
func (s *testServer) operate(args ...string) (string, error) {
	cmd := exec.Command("go", append([]string{"run", "../../../server/cmd/gamesd", "--data", s.dir}, args...)...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("gamesd %s: %w: %s", args[0], err, &stderr)
	}
	return string(output), nil
}

// ensureCertificate makes a certificate like that of gamesd --tls-name games.example.
func (s *testServer) ensureCertificate() error {
	if s.certificate != nil {
		return nil
	}
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "games.example"}, DNSNames: []string{"games.example", "localhost"},
		NotAfter: time.Now().Add(time.Hour),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	s.certificate = &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}
	return err
}

func (s *testServer) fingerprint() string {
	if !s.secure {
		return ""
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256(s.certificate.Certificate[0]))
}
