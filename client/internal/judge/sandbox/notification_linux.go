//go:build amd64 || arm64

package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// A notification is the kernel's seccomp_notif: a system call that waits for an answer.
type notification struct {
	id        uint64
	_, _      uint32
	call, _   uint32
	_         uint64
	arguments [6]uint64
}

// A response is the kernel's seccomp_notif_resp.
type response struct {
	id    uint64
	_     int64
	errno int32
	flags uint32
}

// answer decides a call that the filter asks about, for the program with this process group. The
// caller may have been interrupted meanwhile, and then asks again.
func answer(listener, group int) {
	var n notification
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&n))); errno != 0 {
		return
	}
	r := response{id: n.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
	if n.call != unix.SYS_SET_TID_ADDRESS {
		if errno := checkSignal(int(int32(n.arguments[0])), group); errno != 0 {
			r = response{id: n.id, errno: -int32(errno)}
		}
	}
	_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&r)))
}

// checkSignal returns 0 if a signal's target is a process or thread of a group. The whole group
// is refused, since timeout signals what it takes for a group of its own.
func checkSignal(target, group int) unix.Errno {
	switch its, err := unix.Getpgid(target); {
	case target > 0 && err != nil:
		return unix.ESRCH
	case target > 0 && its == group:
		return 0
	}
	return unix.EPERM
}
