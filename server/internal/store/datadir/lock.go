package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"github.com/gamesd/gamesd/server/disk"
)

// The files in runDir.
const (
	lockFile   = "lock"
	holderFile = "holder" // a process id and a socket's path, a line each
	socketFile = "socket"
)

// maxSocketPath is what every system allows in the address of a Unix socket.
const maxSocketPath = 100

// A Lock gives one process a data directory. The system releases it if the process
// dies.
type Lock struct {
	run     string
	flock   *flock.Flock
	tempDir string // where the socket is, if it is not in run
}

// A HeldError says that another process holds the directory.
type HeldError struct {
	Dir    string
	PID    int    // 0 if the holder has yet to say
	Socket string // "" if it does not listen
}

func (e *HeldError) Error() string {
	return fmt.Sprintf("%s holds %s: stop it first, or choose another directory with --data", e.holder(), e.Dir)
}

func (e *HeldError) holder() string {
	if e.PID == 0 {
		return "another process"
	}
	return "process " + strconv.Itoa(e.PID)
}

// Acquire locks dir, creating it if need be. It fails with a [*HeldError] if another
// process holds it.
func Acquire(dir string) (*Lock, error) {
	run := filepath.Join(dir, runDir)
	l := &Lock{run: run, flock: flock.New(filepath.Join(run, lockFile), flock.SetPermissions(0o600))}
	if !disk.OS.IsDir(run) {
		if err := disk.MakeDirs(disk.OS, run); err != nil {
			return nil, unwritable(dir, err)
		}
	}
	switch locked, err := l.flock.TryLock(); {
	case err != nil:
		return nil, unwritable(dir, err)
	case !locked:
		return nil, LastHolder(dir)
	}
	if err := l.writeHolder(""); err != nil {
		return nil, errors.Join(unwritable(dir, err), l.Release())
	}
	return l, nil
}

// A notDirectoryError rewords the "file exists" that mkdir gives for a plain file.
type notDirectoryError struct{ system error }

func (notDirectoryError) Error() string   { return "a file is where a directory should be" }
func (e notDirectoryError) Unwrap() error { return e.system }

func unwritable(dir string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrExist) {
		err = &fs.PathError{Op: pathErr.Op, Path: pathErr.Path, Err: notDirectoryError{pathErr.Err}}
	}
	return fmt.Errorf("cannot write to the data directory %s (%w): mend that, or choose another with --data", dir, err)
}

func (l *Lock) writeHolder(socket string) error {
	return os.WriteFile(filepath.Join(l.run, holderFile), fmt.Appendf(nil, "%d\n%s\n", os.Getpid(), socket), 0o600)
}

// LastHolder returns what the last process to lock dir has said of itself, which may
// since have died. It may meet the file half written or missing; whoever needs more than
// it finds tries again.
func LastHolder(dir string) *HeldError {
	data, _ := os.ReadFile(filepath.Join(dir, runDir, holderFile))
	pid, socket, _ := strings.Cut(string(data), "\n")
	held := &HeldError{Dir: dir, Socket: strings.TrimSuffix(socket, "\n")}
	held.PID, _ = strconv.Atoi(pid)
	return held
}

// Listen opens the private socket. It lies in a directory that only the owner may
// enter: the data directory's own, or else, if that has too long a path or cannot
// hold sockets, a temporary one.
func (l *Lock) Listen() (net.Listener, error) {
	listener, err := listenIn(l.run)
	if err != nil {
		if l.tempDir, err = os.MkdirTemp("", "gamesd"); err == nil {
			listener, err = listenIn(l.tempDir)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the data directory's socket: %w", err)
	}
	if err := l.writeHolder(listener.Addr().String()); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

func listenIn(dir string) (net.Listener, error) {
	path, err := filepath.Abs(filepath.Join(dir, socketFile))
	if err != nil {
		return nil, err
	}
	if len(path) > maxSocketPath {
		return nil, fmt.Errorf("the path %s is too long for a socket", path)
	}
	if err := os.Chmod(dir, 0o700); err != nil { // a copy of the directory may have lost its modes
		return nil, err
	}
	_ = os.Remove(path) // a holder that was killed leaves it behind
	return net.Listen("unix", path)
}

// Release lets another process take the directory.
func (l *Lock) Release() error {
	_ = os.Remove(filepath.Join(l.run, holderFile)) // only a hint, which the next holder rewrites
	if l.tempDir != "" {
		_ = os.RemoveAll(l.tempDir)
	}
	return l.flock.Close()
}
