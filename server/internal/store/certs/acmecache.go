package certs

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme/autocert"

	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// An acmeCache keeps the account's key and the certificate in a folder. Unlike autocert's own it
// syncs its files, and logs what the manager would not: each write, and each one that fails.
type acmeCache struct {
	folder string
	log    *slog.Logger
}

func (c acmeCache) Get(_ context.Context, name string) ([]byte, error) {
	data, err := disk.ReadFile(disk.OS, filepath.Join(c.folder, name), maxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, autocert.ErrCacheMiss
	}
	return data, err
}

func (c acmeCache) Put(_ context.Context, name string, data []byte) error {
	// The answer to a challenge is in memory too, and a backup would trip over a file so short-lived.
	if strings.HasSuffix(name, "+token") {
		return nil
	}
	file := filepath.Join(c.folder, name)
	if err := disk.Replace(disk.OS, file, data); err != nil {
		c.log.Error("cannot store an ACME key or certificate", "err", err)
		return err
	}
	c.log.Info("ACME key or certificate stored", "file", file)
	return nil
}

// Delete is called only for answers to challenges, which Put has left out.
func (acmeCache) Delete(context.Context, string) error { return nil }
