//go:build amd64 || arm64

package sandbox

import (
	"math/rand/v2"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// launcherKey is a secret by which the filter tells a launcher's calls from a program's. A launcher needs
// setpgid and SIGSTOP, and passes the key where the filter sees it and the kernel does not: as a third
// argument of kill, and in the upper half of an int. That half is never all zeros or all ones, as an
// ordinary caller's is, so any other value is a guess, for which the program is killed.
var launcherKey = rand.Uint64()>>2 | 1<<62

// The ioctls that x/sys lacks. They are the same on both architectures.
const fionbio, fionclex, fioclex = 0x5421, 0x5450, 0x5451

func systemCallRules() []rule {
	return slices.Concat(always(allow, harmlessCalls...), signalRules(), processRules(), fileCallRules(), memoryAndSocketRules(), legacyRules())
}

// terminalRules come before the others for a program on a terminal, which is the only one that it can open.
func terminalRules() []rule {
	return allowOnly(unix.SYS_IOCTL, 1, unix.TCSETS, unix.TCSETSW, unix.TCSETSF, unix.TCSETS2, unix.TCSETSW2, unix.TCSETSF2, unix.TCFLSH, unix.TCSBRK)
}

// harmlessCalls concern only the caller, or files that Landlock guards.
var harmlessCalls = []uint32{
	unix.SYS_READ, unix.SYS_WRITE, unix.SYS_READV, unix.SYS_WRITEV, unix.SYS_PREAD64, unix.SYS_PWRITE64, unix.SYS_PREADV, unix.SYS_PWRITEV,
	unix.SYS_LSEEK, unix.SYS_CLOSE, unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_PIPE2, unix.SYS_FTRUNCATE, unix.SYS_FLOCK, unix.SYS_FADVISE64,
	unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FSTATFS, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2,
	unix.SYS_READLINKAT, unix.SYS_GETDENTS64, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR,
	unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_LINKAT, unix.SYS_SYMLINKAT, unix.SYS_MKNODAT,

	unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2,
	unix.SYS_EVENTFD2, unix.SYS_SIGNALFD4, unix.SYS_TIMERFD_CREATE, unix.SYS_TIMERFD_SETTIME, unix.SYS_TIMERFD_GETTIME,
	unix.SYS_SENDTO, unix.SYS_RECVFROM, unix.SYS_RECVMSG, unix.SYS_SHUTDOWN, unix.SYS_GETSOCKNAME, unix.SYS_GETPEERNAME, unix.SYS_GETSOCKOPT,

	unix.SYS_BRK, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MSYNC, unix.SYS_MINCORE, unix.SYS_MEMBARRIER,

	unix.SYS_EXECVE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_WAIT4, unix.SYS_WAITID, unix.SYS_RESTART_SYSCALL,
	unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_RSEQ, unix.SYS_SCHED_YIELD,
	unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGPENDING,
	unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_SIGALTSTACK, unix.SYS_SETITIMER, unix.SYS_GETITIMER,

	unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_GETTIMEOFDAY, unix.SYS_TIMES,
	unix.SYS_GETRANDOM, unix.SYS_UNAME, unix.SYS_SYSINFO, unix.SYS_GETCPU, unix.SYS_GETRUSAGE, unix.SYS_GETRLIMIT, unix.SYS_GETPRIORITY,
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETPGID, unix.SYS_GETSID, unix.SYS_CAPGET,
	unix.SYS_GETUID, unix.SYS_GETEUID, unix.SYS_GETGID, unix.SYS_GETEGID, unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_GETGROUPS,
	unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER, unix.SYS_SCHED_GET_PRIORITY_MIN, unix.SYS_SCHED_GET_PRIORITY_MAX,
	// Without capabilities these change nothing, but posix_spawn fails without them.
	unix.SYS_SETUID, unix.SYS_SETGID, unix.SYS_SETRESUID, unix.SYS_SETRESGID,
}

// signalRules let a program signal only itself, and never with SIGCONT, which would end a pause.
// For that reason it has no POSIX timers either.
func signalRules() []rule {
	return slices.Concat(
		when(unix.SYS_KILL, allow, is(1, uint32(unix.SIGSTOP)), is(2, uint32(launcherKey)), upperHalfIs(2, uint32(launcherKey>>32))),
		when(unix.SYS_KILL, refuse, is(1, uint32(unix.SIGCONT))),
		when(unix.SYS_TKILL, refuse, is(1, uint32(unix.SIGCONT))),
		when(unix.SYS_TGKILL, refuse, is(2, uint32(unix.SIGCONT))),
		// The Go runtime sends these from a launcher too, and would wait for ever for an answer.
		when(unix.SYS_TGKILL, refuse, is(0, uint32(os.Getpid()))),
		always(ask, unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL),
	)
}

// processRules keep a program's processes in their group, on their core, and where they can be counted.
func processRules() []rule {
	const (
		never = unix.CLONE_PARENT | unix.CLONE_PTRACE | unix.CLONE_NEWNS | unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS |
			unix.CLONE_NEWIPC | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET
		thread     = unix.CLONE_THREAD | unix.CLONE_FILES
		exitSignal = 0xff
	)
	return slices.Concat(
		when(unix.SYS_CLONE, allow, bits(0, never|thread, thread)),
		when(unix.SYS_CLONE, allow, bits(0, never|unix.CLONE_THREAD|exitSignal, uint32(unix.SIGCHLD))),
		// The C library makes this call before a program's own code runs. Held there, a fork bomb
		// cannot keep the launcher from the core before it has stopped the process.
		always(ask, unix.SYS_SET_TID_ADDRESS),
		when(unix.SYS_SETPGID, allow, upperHalfIs(1, uint32(launcherKey>>32))),
		when(unix.SYS_SETPGID, refuse, upperHalfIs(1, 0)),
		when(unix.SYS_SETPGID, refuse, upperHalfIs(1, ^uint32(0))),
		always(unix.SECCOMP_RET_KILL_PROCESS, unix.SYS_SETPGID),
		when(unix.SYS_PRCTL, allow, is(0, unix.PR_SET_PDEATHSIG), is(1, uint32(unix.SIGKILL))),
		allowOnly(unix.SYS_PRCTL, 0, unix.PR_SET_NAME, unix.PR_GET_NAME, unix.PR_SET_VMA),
		allowOnly(unix.SYS_PRLIMIT64, 0, 0),
		always(allow, unix.SYS_SETRLIMIT),
		always(refuse, unix.SYS_CLONE, unix.SYS_PRCTL, unix.SYS_PRLIMIT64, unix.SYS_SETSID, unix.SYS_PTRACE, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SETPRIORITY),
	)
}

// fileCallRules guard what Landlock does not, in ABI 1 or at all.
func fileCallRules() []rule {
	return slices.Concat(
		openRules(unix.SYS_OPENAT, 2),
		// A folder that its owner cannot read could be neither counted nor deleted.
		when(unix.SYS_MKDIRAT, allow, bits(2, 0o700, 0o700)),
		when(unix.SYS_UMASK, allow, bits(0, 0o700, 0)),
		allowOnly(unix.SYS_FCNTL, 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL,
			unix.F_GETLK, unix.F_SETLK, unix.F_SETLKW, unix.F_GETPIPE_SZ),
		allowOnly(unix.SYS_IOCTL, 1, unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, unix.TIOCINQ, fionbio, fionclex, fioclex),
		always(unix.SECCOMP_RET_ERRNO|uint32(unix.ENOTTY), unix.SYS_IOCTL),
		always(unix.SECCOMP_RET_ERRNO|uint32(unix.EOPNOTSUPP), unix.SYS_FALLOCATE),
		always(ignore, unix.SYS_UTIMENSAT, unix.SYS_FSYNC, unix.SYS_FDATASYNC),
		always(refuse, unix.SYS_MKDIRAT, unix.SYS_FCNTL, unix.SYS_TRUNCATE, unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT),
	)
}

// openRules refuse the two ways to open a file that Landlock does not take for writing: to
// truncate it while asking only to read, and to ask for no access at all.
func openRules(call, flags uint32) []rule {
	return slices.Concat(
		when(call, refuse, bits(flags, unix.O_ACCMODE|unix.O_TRUNC, unix.O_RDONLY|unix.O_TRUNC)),
		when(call, refuse, bits(flags, unix.O_ACCMODE, unix.O_ACCMODE)),
		always(allow, call),
	)
}

// memoryAndSocketRules refuse memory that no process answers for, and every socket but a connected
// pair, which languages use to talk to their own children.
func memoryAndSocketRules() []rule {
	const sharedAnonymous, socketType = unix.MAP_SHARED | unix.MAP_ANONYMOUS, 0xf
	return slices.Concat(
		when(unix.SYS_MMAP, refuse, bits(3, sharedAnonymous, sharedAnonymous)),
		// While these fill memory they hold a lock, for which counting it would wait.
		when(unix.SYS_MMAP, allow, bits(3, unix.MAP_POPULATE|unix.MAP_LOCKED, 0)),
		when(unix.SYS_MADVISE, refuse, is(2, unix.MADV_POPULATE_READ)),
		when(unix.SYS_MADVISE, refuse, is(2, unix.MADV_POPULATE_WRITE)),
		always(allow, unix.SYS_MADVISE),
		when(unix.SYS_SOCKETPAIR, allow, is(0, unix.AF_UNIX), bits(1, socketType, unix.SOCK_STREAM)),
		when(unix.SYS_SOCKETPAIR, allow, is(0, unix.AF_UNIX), bits(1, socketType, unix.SOCK_SEQPACKET)),
		always(refuse, unix.SYS_MMAP, unix.SYS_SOCKETPAIR, unix.SYS_SOCKET),
	)
}
