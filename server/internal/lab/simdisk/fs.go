package simdisk

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/server/disk"
)

// call runs one operation under the lock, and names the path in its error.
func (d *Disk) call(op, path string, do func() error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := errDown
	if !d.down() {
		err = do()
	}
	if err != nil {
		return &fs.PathError{Op: op, Path: path, Err: err}
	}
	return nil
}

// find returns the node at path, or nil. Relative paths start at the root.
func (d *Disk) find(path string) *node {
	n := d.root
	for name := range strings.SplitSeq(filepath.Clean(path), string(filepath.Separator)) {
		if n != nil && name != "" && name != "." {
			n = n.cached.entries[name]
		}
	}
	return n
}

// link gives a new node a name.
func (d *Disk) link(path string, n *node) error {
	parent := d.find(filepath.Dir(path))
	if parent == nil || !parent.isDir() {
		return fs.ErrNotExist
	}
	return d.change(true, func() {
		parent.edit(func(c *contents) { c.entries[filepath.Base(path)] = n })
	})
}

// Open implements disk.FS.
func (d *Disk) Open(path string) (disk.File, error) { return d.open(path, false) }

// OpenWrite implements disk.FS.
func (d *Disk) OpenWrite(path string) (disk.File, error) { return d.open(path, true) }

func (d *Disk) open(path string, create bool) (disk.File, error) {
	f := &file{disk: d, path: path}
	err := d.call("open", path, func() error {
		switch f.node = d.find(path); {
		case f.node == nil && create:
			f.node = &node{}
			return d.link(path, f.node)
		case f.node == nil:
			return fs.ErrNotExist
		case f.node.isDir():
			return syscall.EISDIR
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Rename implements disk.FS, within one directory: no more is atomic everywhere.
func (d *Disk) Rename(from, to string) error {
	return d.call("rename", from, func() error {
		n, old := d.find(from), d.find(to)
		switch {
		case n == nil:
			return fs.ErrNotExist
		case filepath.Dir(from) != filepath.Dir(to):
			return errors.ErrUnsupported
		case old != nil && old.isDir():
			return fs.ErrExist
		}
		return d.change(false, func() {
			d.find(filepath.Dir(from)).edit(func(c *contents) {
				delete(c.entries, filepath.Base(from))
				c.entries[filepath.Base(to)] = n
			})
		})
	})
}

// Remove implements disk.FS.
func (d *Disk) Remove(path string) error {
	return d.call("remove", path, func() error {
		if n := d.find(path); n == nil {
			return fs.ErrNotExist
		} else if len(n.cached.entries) > 0 {
			return syscall.ENOTEMPTY
		}
		return d.change(false, func() {
			d.find(filepath.Dir(path)).edit(func(c *contents) { delete(c.entries, filepath.Base(path)) })
		})
	})
}

// Mkdir implements disk.FS.
func (d *Disk) Mkdir(path string) error {
	return d.call("mkdir", path, func() error {
		if d.find(path) != nil {
			return fs.ErrExist
		}
		return d.link(path, newDir())
	})
}

// IsDir implements disk.FS.
func (d *Disk) IsDir(path string) bool {
	_, err := d.List(path)
	return err == nil
}

// List implements disk.FS.
func (d *Disk) List(dir string) (names []string, err error) {
	err = d.inDir("list", dir, func(n *node) error {
		names = n.names()
		return nil
	})
	return names, err
}

// SyncDir implements disk.FS.
func (d *Disk) SyncDir(dir string) error {
	return d.inDir("sync", dir, func(n *node) error { return d.sync(n, dir) })
}

func (d *Disk) inDir(op, dir string, do func(*node) error) error {
	return d.call(op, dir, func() error {
		n := d.find(dir)
		if n == nil {
			return fs.ErrNotExist
		} else if !n.isDir() {
			return syscall.ENOTDIR
		}
		return do(n)
	})
}
