package certs

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"strings"

	"golang.org/x/crypto/acme/autocert"
)

// An acmeCache keeps the account's key and the certificate in a folder. Unlike autocert's own it
// syncs its files, and logs what the manager would not: each write, and each one that fails.
type acmeCache struct {
	folder Folder
	prefix string
	log    *slog.Logger
}

func (c acmeCache) Get(ctx context.Context, name string) ([]byte, error) {
	data, err := c.folder.Read(ctx, c.prefix+name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, autocert.ErrCacheMiss
	}
	return data, err
}

func (c acmeCache) Put(ctx context.Context, name string, data []byte) error {
	// The answer to a challenge is in memory too, and a backup would trip over a file so short-lived.
	// It is stored only for other servers, any of which the authority may reach.
	if _, shared := c.folder.(SharedFolder); !shared && strings.HasSuffix(name, "+token") {
		return nil
	}
	if err := c.folder.Write(ctx, c.prefix+name, data); err != nil {
		c.log.Error("cannot store an ACME key or certificate", "err", err)
		return err
	}
	c.log.Info("ACME key or certificate stored", "file", c.folder.Location(c.prefix+name))
	return nil
}

// Delete is called only for answers to challenges.
func (c acmeCache) Delete(ctx context.Context, name string) error {
	if folder, shared := c.folder.(SharedFolder); shared {
		return folder.Delete(ctx, c.prefix+name)
	}
	return nil
}
