package process

import (
	"bytes"
	"runtime"
)

// IsNative tells whether a file begins as this system's executables do. Those of macOS may be
// plain or universal.
func IsNative(head []byte) bool {
	switch runtime.GOOS {
	case "darwin":
		return bytes.HasPrefix(head, []byte("\xcf\xfa\xed\xfe")) || bytes.HasPrefix(head, []byte("\xca\xfe\xba\xbe"))
	case "windows":
		return bytes.HasPrefix(head, []byte("MZ"))
	}
	return bytes.HasPrefix(head, []byte("\x7fELF"))
}
