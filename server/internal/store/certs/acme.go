package certs

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

const (
	// DefaultDirectory is that of Let's Encrypt.
	DefaultDirectory = autocert.DefaultACMEDirectory
	// ChallengeProtocol must be among the NextProtos of a listener that uses an [ACME].
	ChallengeProtocol = acme.ALPNProto

	// acmeInterval keeps within Let's Encrypt's five failures an hour, with room for a restart.
	acmeInterval = 15 * time.Minute
	// handshakeWait is enough to read a stored certificate, and too little to delay a stop.
	handshakeWait = time.Second
)

// An ACME gets a domain's certificate from an authority, and renews it. It proves the domain in
// a handshake (TLS-ALPN-01), so the authority must reach the server at the domain's port 443.
type ACME struct {
	domain  string
	manager *autocert.Manager
	log     *slog.Logger

	tried    chan struct{} // closed after the first attempt
	obtained atomic.Bool
}

// CheckACME fails for a domain or a directory that NewACME could not use.
func CheckACME(domain, directory string) error {
	if !validName(domain) || !strings.Contains(domain, ".") || net.ParseIP(domain) != nil {
		return fmt.Errorf("%q is no domain for a certificate: give a name such as games.example.org, without a port", domain)
	}
	if u, err := url.Parse(directory); err != nil || u.Scheme != "https" || u.Host == "" {
		return fmt.Errorf("%q is no ACME directory: give a URL that begins with https://", directory)
	}
	return nil
}

// NewACME accepts the authority's terms of service. It does nothing before Run.
func NewACME(folder Folder, domain, directory string, log *slog.Logger) *ACME {
	// Each directory has a folder, so that a trial's certificate is not served after the trial.
	prefix := "acme/" + url.QueryEscape(strings.TrimPrefix(directory, "https://")) + "/"
	return &ACME{
		domain: strings.ToLower(domain), log: log, tried: make(chan struct{}),
		manager: &autocert.Manager{Prompt: autocert.AcceptTOS, Cache: acmeCache{folder, prefix, log}, Client: &acme.Client{DirectoryURL: directory}},
	}
}

// Run reads or obtains the certificate, and reports on it until ctx ends. If the folder is a
// data directory's, the caller must hold its lock.
func (a *ACME) Run(ctx context.Context) {
	endWait := sync.OnceFunc(func() { close(a.tried) })
	for ctx.Err() == nil {
		a.check()
		endWait()
		select {
		case <-time.After(acmeInterval):
		case <-ctx.Done():
		}
	}
}

func (a *ACME) check() {
	const advice = "the domain's port 443 must lead to this server, with no proxy that ends TLS"
	switch cert, err := a.certificate(); {
	case err != nil:
		a.log.Error("cannot get a certificate: "+advice, "domain", a.domain, "err", err, "retry", acmeInterval)
	case !a.obtained.Swap(true):
		a.log.Info("certificate ready", "domain", a.domain, "until", cert.Leaf.NotAfter)
	case overdue(cert):
		// The manager says nothing of a renewal that fails, and tries again each hour.
		a.log.Error("the certificate has not been renewed: "+advice, "domain", a.domain, "until", cert.Leaf.NotAfter)
	}
}

// overdue reports whether half the time that the manager allows for a renewal has passed.
func overdue(cert *tls.Certificate) bool {
	allowed := min(cert.Leaf.NotAfter.Sub(cert.Leaf.NotBefore)/3, 30*24*time.Hour)
	return time.Until(cert.Leaf.NotAfter) < allowed/2
}

// certificate asks as a client that takes ECDSA, so that there is one certificate for all.
func (a *ACME) certificate() (*tls.Certificate, error) {
	return a.manager.GetCertificate(&tls.ClientHelloInfo{ServerName: a.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}})
}

// GetCertificate is for a [tls.Config]. A handshake waits briefly for Run's first attempt, and never
// starts one: strangers could use up the authority's limit on failures.
func (a *ACME) GetCertificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if slices.Equal(hello.SupportedProtos, []string{ChallengeProtocol}) {
		return a.manager.GetCertificate(&tls.ClientHelloInfo{ServerName: a.domain, SupportedProtos: hello.SupportedProtos})
	}
	select {
	case <-a.tried:
	case <-time.After(handshakeWait):
	}
	if !a.obtained.Load() {
		return nil, errors.New("there is no certificate yet")
	}
	return a.certificate()
}
