//go:build unix

package disk

import "golang.org/x/sys/unix"

// SpaceAt measures the file system that holds dir.
func SpaceAt(dir string) (Space, error) {
	var s unix.Statfs_t
	err := unix.Statfs(dir, &s)
	return Space{Free: uint64(s.Bavail) * uint64(s.Bsize), Total: s.Blocks * uint64(s.Bsize)}, err //nolint:unconvert // Bavail is signed on FreeBSD
}
