package simdisk

import (
	"sync/atomic"
	"syscall"

	"github.com/gamesd/gamesd/server/disk"
)

// A FailingSync wraps a file system, such as the real one, so that a test can make
// the fsyncs of its files fail.
type FailingSync struct {
	disk.FS
	Broken atomic.Bool // while it is set, every File.Sync fails
}

// OpenWrite implements disk.FS.
func (s *FailingSync) OpenWrite(path string) (disk.File, error) {
	f, err := s.FS.OpenWrite(path)
	if err != nil {
		return nil, err
	}
	return failingSyncFile{f, &s.Broken}, nil
}

type failingSyncFile struct {
	disk.File
	broken *atomic.Bool
}

func (f failingSyncFile) Sync() error {
	if f.broken.Load() {
		return syscall.EIO
	}
	return f.File.Sync()
}
