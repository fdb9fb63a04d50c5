//go:build amd64 || arm64

package sandbox

import (
	"golang.org/x/sys/unix"
)

// What a filter does with a system call.
const (
	allow   = unix.SECCOMP_RET_ALLOW
	ask     = unix.SECCOMP_RET_USER_NOTIF // see answer
	refuse  = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	unknown = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS) // which makes libraries use an older call
	ignore  = unix.SECCOMP_RET_ERRNO                       // it succeeds, and does nothing
)

// A rule gives the action for the system calls with a number, if all its conditions hold.
type rule struct {
	call       uint32
	action     uint32
	conditions []condition
}

// A condition is that 32 bits of the kernel's seccomp_data have a value under a mask.
type condition struct{ offset, mask, value uint32 }

// The offsets in seccomp_data, on a little-endian machine.
const callOffset, archOffset, argumentsOffset = 0, 4, 16

// bits is a condition on the lower half of an argument.
func bits(argument, mask, value uint32) condition {
	return condition{argumentsOffset + 8*argument, mask, value}
}

func is(argument, value uint32) condition { return bits(argument, ^uint32(0), value) }

// upperHalfIs is a condition on the half of an argument that the kernel ignores in an int.
func upperHalfIs(argument, value uint32) condition {
	c := is(argument, value)
	c.offset += 4
	return c
}

func when(call, action uint32, conditions ...condition) []rule {
	return []rule{{call, action, conditions}}
}

func always(action uint32, calls ...uint32) (rules []rule) {
	for _, call := range calls {
		rules = append(rules, rule{call: call, action: action})
	}
	return rules
}

// allowOnly allows a call if one argument has one of the values.
func allowOnly(call, argument uint32, values ...uint32) (rules []rule) {
	for _, value := range values {
		rules = append(rules, rule{call, allow, []condition{is(argument, value)}})
	}
	return rules
}

// assemble returns the BPF program that takes the action of the first rule that fits. Any other
// call is unknown, as is each call of another architecture.
func assemble(rules []rule) []unix.SockFilter {
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(value uint32, count int) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: uint8(count)}
	}
	result := func(action uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
	}

	otherArch := skipUnless(auditArch, 0)
	otherArch.Jt = 1
	program := []unix.SockFilter{load(archOffset), otherArch, result(unknown), load(callOffset)}
	for _, r := range rules {
		var body []unix.SockFilter
		for i, c := range r.conditions {
			mask := unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: c.mask}
			body = append(body, load(c.offset), mask, skipUnless(c.value, 3*(len(r.conditions)-1-i)+1))
		}
		if body = append(body, result(r.action)); len(r.conditions) > 0 {
			body = append(body, load(callOffset))
		}
		program = append(append(program, skipUnless(r.call, len(body))), body...)
	}
	return append(program, result(unknown))
}
