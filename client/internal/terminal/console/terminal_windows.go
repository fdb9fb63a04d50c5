package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// canEdit is false since liner reads the Windows console itself, where no prompt
// can be interrupted. The console's own line editing and history serve instead.
func canEdit() bool { return false }

// supportsEscapes turns on escape sequences, which Windows 10 and later have,
// and tells whether that worked.
func supportsEscapes(f *os.File) bool {
	var mode uint32
	handle := windows.Handle(f.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
