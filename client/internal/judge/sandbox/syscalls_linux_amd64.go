package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

const auditArch = unix.AUDIT_ARCH_X86_64

// newerCalls has, for the older ways to wait, the call that begins with the same arguments.
// A poll that was paused goes on as restart_syscall.
var newerCalls = map[int]int{
	unix.SYS_SELECT: unix.SYS_PSELECT6, unix.SYS_EPOLL_WAIT: unix.SYS_EPOLL_PWAIT,
	unix.SYS_POLL: unix.SYS_PPOLL, unix.SYS_RESTART_SYSCALL: unix.SYS_PPOLL,
}

// legacyRules are for the older forms of calls, which newer architectures lack.
func legacyRules() []rule {
	return slices.Concat(
		always(allow, unix.SYS_ARCH_PRCTL, unix.SYS_STAT, unix.SYS_LSTAT, unix.SYS_ACCESS, unix.SYS_READLINK, unix.SYS_GETDENTS,
			unix.SYS_CREAT, unix.SYS_UNLINK, unix.SYS_RMDIR, unix.SYS_RENAME, unix.SYS_LINK, unix.SYS_SYMLINK, unix.SYS_DUP2, unix.SYS_PIPE,
			unix.SYS_POLL, unix.SYS_SELECT, unix.SYS_EPOLL_CREATE, unix.SYS_EPOLL_WAIT, unix.SYS_FORK, unix.SYS_VFORK,
			unix.SYS_ALARM, unix.SYS_PAUSE, unix.SYS_TIME, unix.SYS_GETPGRP),
		openRules(unix.SYS_OPEN, 1),
		when(unix.SYS_MKDIR, allow, bits(1, 0o700, 0o700)),
		always(refuse, unix.SYS_MKDIR, unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN),
	)
}
