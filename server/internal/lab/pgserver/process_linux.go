package pgserver

import (
	"os"
	"syscall"
)

// PostgreSQL refuses to run as root, so root runs it as nobody.
const nobody = 65534

// processAttributes also end a server whose test has panicked.
func processAttributes() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

func chownIfRoot(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(dir, nobody, nobody)
}
