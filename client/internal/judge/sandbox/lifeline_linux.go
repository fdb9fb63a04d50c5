//go:build amd64 || arm64

package sandbox

import (
	"errors"

	"golang.org/x/sys/unix"
)

// tieLifeline makes the kernel kill a process group when either end of a pipe is closed, as both
// are when this process ends in any way. Each end is set to signal news of the other, with SIGKILL.
func tieLifeline(pipe [2]int, group int) (err error) {
	for _, end := range pipe {
		for _, setting := range [][2]int{{unix.F_SETOWN, -group}, {unix.F_SETSIG, int(unix.SIGKILL)}, {unix.F_SETFL, unix.O_ASYNC}} {
			_, failure := unix.FcntlInt(uintptr(end), setting[0], setting[1])
			err = errors.Join(err, failure)
		}
	}
	return err
}
