package main

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"

	"github.com/gamesd/gamesd/server/internal/store/certs"
)

func (o serveOptions) wantsTLS(addr net.Addr) bool {
	asked := o.tlsCert != "" || len(o.tlsNames) > 0 || o.acmeDomain != ""
	return asked || !o.plaintext && !addr.(*net.TCPAddr).IP.IsLoopback()
}

// A certificateSource gives the certificate for each handshake.
type certificateSource struct {
	get func(*tls.ClientHelloInfo) (*tls.Certificate, error)

	// These are empty for ACME, whose certificate comes later and is not for pinning.
	fingerprint string
	names       []string // that the operator chose
}

// certificateSource needs the data directory's lock. What it starts runs until ctx ends.
func (o serveOptions) certificateSource(ctx context.Context, log *slog.Logger) (certificateSource, error) {
	switch {
	case o.acmeDomain != "":
		authority := certs.NewACME(o.config.DataDir, o.acmeDomain, o.acmeDirectory, log)
		go authority.Run(ctx)
		return certificateSource{get: authority.GetCertificate}, nil
	case o.tlsCert != "":
		reloader, err := certs.NewReloader(o.tlsCert, o.tlsKey, log)
		if err != nil {
			return certificateSource{}, err
		}
		return sourceOf(reloader.Certificate, reloader.Certificate().Leaf.DNSNames), nil
	}
	cert, err := certs.SelfSigned(o.config.DataDir, o.tlsNames, log)
	if err != nil {
		return certificateSource{}, err
	}
	return sourceOf(func() *tls.Certificate { return cert }, o.tlsNames), nil
}

func sourceOf(current func() *tls.Certificate, names []string) certificateSource {
	return certificateSource{
		get:         func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return current(), nil },
		fingerprint: certs.Fingerprint(current()),
		names:       names,
	}
}
