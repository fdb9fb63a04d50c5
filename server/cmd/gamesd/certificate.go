package main

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store/certs"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

func (o serveOptions) wantsTLS(addr net.Addr) bool {
	asked := o.tlsCert != "" || len(o.tlsNames) > 0 || o.acmeDomain != ""
	return asked || !o.plaintext && !addr.(*net.TCPAddr).IP.IsLoopback()
}

// A certificateSource gives the certificate for each handshake.
type certificateSource struct {
	get func(*tls.ClientHelloInfo) (*tls.Certificate, error)

	// It is empty for ACME, whose certificate comes later and is not for pinning.
	fingerprint string
}

// storedCertificate needs the data directory's lock. What it starts runs until ctx ends.
func (o serveOptions) storedCertificate(ctx context.Context, log *slog.Logger) (certificateSource, error) {
	if o.acmeDomain != "" {
		folder, err := o.location.tlsFolder(ctx)
		if err != nil {
			return certificateSource{}, err
		}
		authority, err := certs.NewACME(ctx, folder, o.acmeDomain, o.acmeDirectory, log)
		if err != nil {
			return certificateSource{}, err
		}
		go authority.Run(ctx)
		return certificateSource{get: authority.GetCertificate}, nil
	}
	cert, err := o.location.selfSigned(ctx, o.tlsNames, log)
	if err != nil {
		return certificateSource{}, err
	}
	return sourceOf(func() *tls.Certificate { return cert }), nil
}

// tlsFolder returns a folder that can be used until ctx ends.
func (l *location) tlsFolder(ctx context.Context) (certs.Folder, error) {
	if !l.inDatabase() {
		return certs.Dir{FS: disk.OS, DataDir: l.dir}, nil
	}
	db, err := postgres.Connect(ctx, l.url)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, db.Close)
	return db.TLSFiles(), nil
}

// selfSigned returns the store's certificate, so all the servers of a database have one fingerprint.
func (l *location) selfSigned(ctx context.Context, names []string, log *slog.Logger) (cert *tls.Certificate, err error) {
	obtain := func(folder certs.Folder) (err error) {
		cert, err = certs.SelfSigned(ctx, folder, names, log)
		return err
	}
	if l.inDatabase() {
		err = l.withWritableDatabase(ctx, func(db *postgres.Database) error {
			return db.ChangeTLSFiles(ctx, func(folder certs.Folder) error {
				if err := requireNoReplacement(ctx, db, folder, names); err != nil {
					return err
				}
				return obtain(folder)
			})
		})
	} else {
		err = obtain(certs.Dir{FS: disk.OS, DataDir: l.dir})
	}
	return cert, err
}

// requireNoReplacement keeps a server from replacing the certificate that others are serving: a client
// that pinned one could not move between them.
func requireNoReplacement(ctx context.Context, db *postgres.Database, folder certs.Folder, names []string) error {
	old, _ := certs.Load(ctx, folder) // SelfSigned reports one that cannot be read
	if old == nil || certs.Covers(old, names) {
		return nil
	}
	servers, err := db.Servers(ctx)
	if err == nil && len(servers) > 1 {
		err = errors.New("the other servers have a certificate without one of these --tls-name names: give the same names as they have, or stop them all to replace it")
	}
	return err
}

func sourceOf(current func() *tls.Certificate) certificateSource {
	return certificateSource{
		get:         func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return current(), nil },
		fingerprint: certs.Fingerprint(current()),
	}
}
