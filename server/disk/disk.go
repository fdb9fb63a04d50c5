// Package disk writes files so that they survive a crash, for the store and for gamecli. The few
// calls that it makes of a file system are behind an interface, so that tests can simulate a power loss.
package disk

import "io"

// FS is a file system. All that it creates is private to its owner. A change
// to a directory may be lost in a crash until SyncDir has returned.
type FS interface {
	// Open opens a file for reading.
	Open(path string) (File, error)
	// OpenWrite opens a file for reading and writing, and creates it if it is missing.
	OpenWrite(path string) (File, error)
	// Rename moves a file or a directory atomically, replacing a file at to.
	Rename(from, to string) error
	// Remove deletes a file or an empty directory.
	Remove(path string) error
	// Mkdir creates one directory.
	Mkdir(path string) error
	// IsDir reports whether path is a directory.
	IsDir(path string) bool
	// List returns the names in a directory, sorted.
	List(dir string) ([]string, error)
	// SyncDir makes the names in a directory durable.
	SyncDir(dir string) error
}

// File is an open file. What is written to it may be lost in a crash, wholly
// or in any part, until Sync has returned.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Size() (int64, error)
	Truncate(size int64) error
	// Sync makes the file's contents and size durable, but not its name.
	Sync() error
}
