package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// Command returns one of gamecli's commands as the reader must type it: quoted, and
// after the screen's Program. Nothing may follow it on its line, or wrap it.
func (s Screen) Command(words ...string) string {
	return strings.TrimSpace(s.Program + " " + wording.ShellCommand(words))
}

// takesBareCommands tells whether a command's own words are all that the reader must type.
func (s Screen) takesBareCommands() bool { return s.Program == "" }

// CommandLine returns a command on an indented line of its own.
func (s Screen) CommandLine(words ...string) string {
	return gutter + s.Bold(s.Command(words...)) + "\n"
}

// Browser returns the words "a browser", with what it will say of a certificate that it does not trust.
func Browser(untrusted bool) string {
	if untrusted {
		return "a browser, which will warn that it does not know the server's certificate"
	}
	return "a browser"
}

// LinkLine returns a URL on an indented line of its own, which is never wrapped.
func (s Screen) LinkLine(url string) string { return gutter + s.Bold(url) + "\n" }

// Suggest returns a paragraph that ends in a command. Only lead, such as "Accept with:",
// is wrapped: a command that does not fit after it gets a line of its own.
func (s Screen) Suggest(lead string, words ...string) string {
	text, command := wrap(lead, s.Width), " "+s.Bold(s.Command(words...))
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	if s.Width > 0 && ansi.StringWidth(lastLine+command) > s.Width {
		return text + "\n" + s.CommandLine(words...)
	}
	return text + command + "\n"
}
