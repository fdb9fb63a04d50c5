package output

import (
	"fmt"
	"os"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// SetProgram sets the program's name, and what a shell on this machine runs it by.
func (p *Printer) SetProgram(name, executable string) { p.programName, p.executable = name, executable }

// SetFlags sets the global flags that give another run this one's server and player. From
// then on, until [Printer.UseBareCommands], commands are suggested as whole command lines.
func (p *Printer) SetFlags(flags []string) { p.commandLine = withFlags(p.executable, flags) }

// UseBareCommands records that the user's next commands go to gamecli's own prompt or script,
// where they need neither the program nor its flags.
func (p *Printer) UseBareCommands() { p.bareCommands = true }

// CommandsAreBare tells whether [Printer.UseBareCommands] has been called.
func (p *Printer) CommandsAreBare() bool { return p.bareCommands }

func withFlags(program string, flags []string) string {
	return wording.ShellCommand(append([]string{program}, flags...))
}

// ShellCommand returns words as a whole command line, even when commands are bare.
func (p *Printer) ShellCommand(words ...string) string {
	return render.Screen{Program: p.commandLine}.Command(words...)
}

// CommandLineScreen is Screen for commands that go to a shell on this machine, with these global flags.
func (p *Printer) CommandLineScreen(flags []string) render.Screen {
	s := p.Screen()
	s.Program = withFlags(p.executable, flags)
	return s
}

// GuestScreen is CommandLineScreen for another person, who is on this machine only if local.
func (p *Printer) GuestScreen(flags []string, local bool) render.Screen {
	s := p.CommandLineScreen(flags)
	if !local {
		s.Program = withFlags(p.programName, flags)
	}
	return s
}

// TipCommand is Tip for advice that ends in a command, as [render.Screen.Suggest] writes it.
func (p *Printer) TipCommand(lead string, words ...string) {
	if s := p.Screen(); s.Width > 0 {
		p.Print(s.Suggest(s.Faint(lead), words...))
	}
}

// NoticeCommand is Notice for a remark that ends in a command for the reader of s.
func (p *Printer) NoticeCommand(s render.Screen, lead string, words ...string) {
	p.console.Erase()
	fmt.Fprint(os.Stderr, s.Suggest(lead, words...))
}

// explain returns err's message, with each command that it suggests at the end of a line.
func (p *Printer) explain(err error) string {
	message, suggestions := failure.Explain(err)
	if len(suggestions) == 0 {
		return message
	}
	lines := make([]string, len(suggestions))
	for i, suggestion := range suggestions {
		s := p.Screen()
		if suggestion.NeedsNoFlags && !p.bareCommands {
			s = p.CommandLineScreen(nil)
		}
		lines[i] = suggestion.Lead + " " + s.Command(suggestion.Words...)
	}
	return strings.TrimSuffix(message, ".") + ". " + strings.Join(lines, "\n")
}
