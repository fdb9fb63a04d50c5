package certs

import (
	"context"
	"path/filepath"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const maxFile = 1 << 20

// A Folder keeps certificates and their keys, under names that may have slashes.
type Folder interface {
	// Read fails with [fs.ErrNotExist] if there is no such file.
	Read(ctx context.Context, name string) ([]byte, error)
	// Write replaces a file durably.
	Write(ctx context.Context, name string, data []byte) error
	// Location says where a file is kept, or for "" the folder.
	Location(name string) string
}

// A SharedFolder is one that other servers read too.
type SharedFolder interface {
	Folder
	Delete(ctx context.Context, name string) error
}

// Dir is the [Folder] of a data directory.
type Dir struct {
	FS      disk.FS
	DataDir string
}

// Read implements [Folder].
func (d Dir) Read(_ context.Context, name string) ([]byte, error) {
	return disk.ReadFile(d.FS, d.Location(name), maxFile)
}

// Write implements [Folder].
func (d Dir) Write(_ context.Context, name string, data []byte) error {
	return disk.Replace(d.FS, d.Location(name), data)
}

// Location implements [Folder].
func (d Dir) Location(name string) string { return filepath.Join(d.DataDir, datadir.TLSDir, name) }
