package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"

	"github.com/gamesd/gamesd/server"
	"github.com/gamesd/gamesd/server/internal/store/certs"
)

const defaultPort = "2048"

// serve runs the server until ctx ends.
func serve(ctx context.Context, o serveOptions) error {
	paceGC()
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	listener, err := listen("--listen", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	// The certificate may be written to the data directory, so it must wait for
	// the lock. Nothing asks for it before Serve.
	var certificate func() *tls.Certificate
	o.config.Logger, o.config.Version = log, buildVersion()
	if o.wantsTLS(listener.Addr()) {
		o.config.TLS = &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return certificate(), nil }}
	}
	s, err := server.New(o.config)
	if err != nil {
		return err
	}
	defer s.Close()

	ready := []any{"addr", listener.Addr().String(), "tls", o.config.TLS != nil, "invite", o.config.InviteOnly || o.config.InviteCode != "", "data", o.config.DataDir, "version", buildVersion()}
	if o.config.TLS != nil {
		if certificate, err = o.certificate(log); err != nil {
			return err
		}
		ready = append(ready, "fingerprint", certs.Fingerprint(certificate()))
	}
	if o.adminListen != "" {
		admin, err := listen("--admin-listen", o.adminListen)
		if err != nil {
			return err
		}
		defer serveAdmin(admin, s, log).Close()
		ready = append(ready, "admin", admin.Addr().String())
	}

	log.Info("listening", ready...)
	if err := s.Serve(ctx, listener); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with %s", address, opErr.Err, flag)
	}
	return listener, err
}

func (o serveOptions) wantsTLS(addr net.Addr) bool {
	asked := o.tlsCert != "" || len(o.tlsNames) > 0
	return asked || !o.plaintext && !addr.(*net.TCPAddr).IP.IsLoopback()
}

// certificate returns the source of the certificate for each handshake.
func (o serveOptions) certificate(log *slog.Logger) (func() *tls.Certificate, error) {
	if o.tlsCert != "" {
		reloader, err := certs.NewReloader(o.tlsCert, o.tlsKey, log)
		if err != nil {
			return nil, err
		}
		return reloader.Certificate, nil
	}
	cert, err := certs.SelfSigned(o.config.DataDir, o.tlsNames, log)
	return func() *tls.Certificate { return cert }, err
}
