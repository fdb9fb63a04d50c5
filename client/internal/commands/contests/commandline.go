package contests

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

// ownCommand returns a command for the user to type where they typed call: on the same
// server and under the same name.
func ownCommand(s render.Screen, call cli.Call, command ...string) string {
	if call.InShell {
		return commandLine(s, command)
	}
	var kept []string
	for _, f := range []*flags.Flag{flags.Server, flags.Plaintext, flags.Fingerprint, flags.Data, flags.Name} {
		switch text, given := call.Flags.Lookup(f); {
		case !given:
		case text == "" && !f.TakesValue():
			kept = append(kept, "--"+f.Name)
		case !f.TakesValue() || strings.HasPrefix(text, "--"):
			kept = append(kept, "--"+f.Name+"="+text)
		default:
			kept = append(kept, "--"+f.Name, text)
		}
	}
	return shellCommand(s, kept, command...)
}

// shellCommand returns a command of gamecli as it is typed at a shell.
func shellCommand(s render.Screen, globalFlags []string, command ...string) string {
	return commandLine(s, slices.Concat([]string{cli.ProgramName}, globalFlags, command))
}

// commandLine returns words as an indented line. It is not wrapped, so that it can be copied.
func commandLine(s render.Screen, words []string) string {
	return "  " + s.Bold(repl.ShellCommand(words)) + "\n"
}
