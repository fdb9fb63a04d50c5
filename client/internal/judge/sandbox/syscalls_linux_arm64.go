package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

var newerCalls map[int]int

func legacyRules() []rule { return nil }
