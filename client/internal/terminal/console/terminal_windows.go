package console

import (
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

type settings = term.State

// hasLiner is false since liner reads the Windows console itself, where no prompt
// can be interrupted. The console's own line editing and history serve instead.
const hasLiner = false

// supportsEscapes turns on escape sequences, which Windows 10 and later have,
// and tells whether that worked.
func supportsEscapes(f *os.File) bool {
	var mode uint32
	handle := windows.Handle(f.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// apply needs t.mu held.
func (t *terminal) apply(m mode) {
	fd := int(os.Stdin.Fd())
	if m != lineMode && t.applied == lineMode {
		t.original, _ = term.MakeRaw(fd)
	} else if m == lineMode && t.original != nil {
		_ = term.Restore(fd, t.original)
	}
	t.applied = m
}

// hasInput tells whether the console has events, of which a read may still wait for a key.
func hasInput() bool {
	event, _ := windows.WaitForSingleObject(windows.Stdin, 0)
	return event == windows.WAIT_OBJECT_0
}

// Windows has no job control, and no signal for a resize.

func inForeground() bool        { return true }
func (*terminal) watchSignals() {}
func (*terminal) suspend()      {}
func (*terminal) assumeWidth()  {}
func (*terminal) forgetWidth()  {}
