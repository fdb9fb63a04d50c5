package simdisk

import (
	"io"
	"syscall"
)

type file struct {
	disk *Disk
	node *node
	path string
}

func (f *file) Close() error { return nil }

func (f *file) Size() (size int64, err error) {
	err = f.disk.call("stat", f.path, func() error {
		size = int64(len(f.node.cached.data))
		return nil
	})
	return size, err
}

func (f *file) ReadAt(b []byte, offset int64) (n int, err error) {
	err = f.disk.call("read", f.path, func() error {
		data := f.node.cached.data
		n = copy(b, data[min(offset, int64(len(data))):])
		return nil
	})
	if err == nil && n < len(b) {
		err = io.EOF
	}
	return n, err
}

func (f *file) WriteAt(b []byte, offset int64) (n int, err error) {
	d := f.disk
	err = d.call("write", f.path, func() error {
		err := d.step()
		if err != nil {
			return err
		}
		switch n = len(b); {
		case d.down():
			n, err = d.rng.IntN(n+1), errDown
		case d.active == Full && int(offset)+n > len(f.node.cached.data):
			n, err = max(len(f.node.cached.data)-int(offset), 0), syscall.ENOSPC
		}
		f.node.write(b[:n], int(offset))
		return err
	})
	return n, err
}

func (f *file) Truncate(size int64) error {
	return f.disk.call("truncate", f.path, func() error {
		return f.disk.change(int(size) > len(f.node.cached.data), func() {
			f.node.edit(func(c *contents) { c.resize(int(size)) })
		})
	})
}

func (f *file) Sync() error {
	return f.disk.call("sync", f.path, func() error { return f.disk.sync(f.node, f.path) })
}
