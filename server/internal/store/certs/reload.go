package certs

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
)

// A Reloader serves a certificate from two files, which it reads anew for each
// handshake: that costs less than the handshake, and needs no signal or watcher.
type Reloader struct {
	certFile, keyFile string
	log               *slog.Logger

	mu              sync.Mutex
	certPEM, keyPEM []byte // as last read, whether they were good or not
	cert            *tls.Certificate
}

// NewReloader fails if the files do not hold a certificate and its key now.
func NewReloader(certFile, keyFile string, log *slog.Logger) (*Reloader, error) {
	r := &Reloader{certFile: certFile, keyFile: keyFile, log: log}
	if _, err := r.reload(); err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s: %w", certFile, keyFile, err)
	}
	return r, nil
}

// Certificate returns the newest good certificate. Between the renewal of one
// file and of the other, that is the old one.
func (r *Reloader) Certificate() *tls.Certificate {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch changed, err := r.reload(); {
	case err != nil:
		r.log.Warn("keeping the old certificate, since the new one cannot be used", "err", err)
	case changed:
		r.log.Info("certificate reloaded", "fingerprint", Fingerprint(r.cert))
	}
	return r.cert
}

func (r *Reloader) reload() (changed bool, err error) {
	certPEM, certErr := os.ReadFile(r.certFile)
	keyPEM, keyErr := os.ReadFile(r.keyFile)
	if r.cert != nil && bytes.Equal(certPEM, r.certPEM) && bytes.Equal(keyPEM, r.keyPEM) {
		return false, nil
	}
	r.certPEM, r.keyPEM = certPEM, keyPEM
	if err := cmp.Or(certErr, keyErr); err != nil {
		return false, err
	}
	cert, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return false, err
	}
	r.cert = &cert
	return true, nil
}
