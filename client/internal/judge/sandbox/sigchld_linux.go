//go:build amd64 || arm64

package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// ignoreChildrensPauses keeps the kernel from interrupting this process with a SIGCHLD whenever a
// program is paused or resumed, which is twice for each move. Go's handler stays as it is.
func ignoreChildrensPauses() error {
	const noChildStop = 1 // SA_NOCLDSTOP
	var action struct{ handler, flags, restorer, mask uint64 }
	_, _, errno := unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGCHLD), 0, uintptr(unsafe.Pointer(&action)), unsafe.Sizeof(action.mask), 0, 0)
	if action.flags |= noChildStop; errno == 0 {
		_, _, errno = unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGCHLD), uintptr(unsafe.Pointer(&action)), 0, unsafe.Sizeof(action.mask), 0, 0)
	}
	if errno != 0 {
		return errno
	}
	return nil
}
