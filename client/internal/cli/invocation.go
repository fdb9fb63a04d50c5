package cli

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
)

// prepareSuggestions has suggested commands keep the flags of the command line, even if it
// has a mistake, and then follow the account's.
func (r *runner) prepareSuggestions(values flags.Values) {
	settings, _ := accountSettings(values) // configure reports a bad variable
	r.Out.SetProgram(ProgramName, runnableName())
	r.Out.SetFlags(settings.Flags())
	r.Account.WatchFlags(r.Out.SetFlags)
}

// runnableName returns what runs this program from any directory: its name if PATH finds
// it, and otherwise its path.
func runnableName() string {
	path, err := os.Executable()
	if err != nil {
		return ProgramName
	}
	for _, name := range []string{ProgramName, filepath.Base(os.Args[0])} {
		if found, err := exec.LookPath(name); err == nil && isSameFile(found, path) {
			return name
		}
	}
	return filepath.ToSlash(path) // backslashes would need quotes, which Windows' shells read otherwise
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
