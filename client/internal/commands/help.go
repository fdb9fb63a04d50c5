package commands

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
)

// helpCommand is a function because it reads the table that holds it.
func helpCommand() command {
	return command{
		usage:    "help [COMMAND]",
		aliases:  []string{"?"},
		summary:  "show this list, or more about one command",
		examples: []string{"help new"},
		most:     1,
		complete: first(func(context.Context, *app, []string) []string { return commandNames() }),
		run:      (*app).help,
	}
}

func (a *app) help(_ context.Context, c call) error {
	h := helpPage{Screen: a.out.screen()}
	if a.out.json {
		h.Screen = render.Screen{}
	}
	if !a.looping {
		h.prefix = programName + " "
	}
	text := h.overview()
	if topic := c.arg(0); topic != "" {
		found, ok := lookUp(topic)
		if !ok {
			return unknownCommand(topic)
		}
		text = h.about(found)
	}
	return a.out.fields(object{"help": text}, text)
}

type helpPage struct {
	render.Screen
	prefix string // what is typed before a command: nothing at the prompt
}

func (h helpPage) overview() string {
	examples := [][]string{
		{h.prefix + "new 2048", "play alone"},
		{h.prefix + "new diamantes 8 vs hard", "play a machine on an 8x8 board"},
		{h.prefix + "new alak vs anyone", "get an invitation to send a friend"},
		{h.prefix + "rules alak", "learn a game"},
	}
	var b strings.Builder
	if h.prefix != "" {
		b.WriteString(h.Prose("Play 2048, Diamantes and Alak: alone, against machines, or with other people.") + "\n")
		examples = append([][]string{{programName, "open the prompt, or run piped commands"}}, examples...)
	}
	b.WriteString(h.section("Examples", examples))
	for _, s := range table() {
		var rows [][]string
		for _, c := range s.commands {
			rows = append(rows, []string{c.usage, c.summary})
		}
		b.WriteString(h.section(s.title, rows))
	}
	if h.prefix == "" {
		return b.String() + h.Prose("Tab completes, Up and Ctrl-R recall, Ctrl-C clears the line, Ctrl-D leaves.")
	}
	return b.String() + h.section("Flags", flagRows(globalFlags)) +
		h.Prose("Each flag has a variable, such as GAMECLI_SERVER. GAMECLI_TOKEN gives a token.") +
		h.Prose("For more about a command: gamecli help COMMAND")
}

func (h helpPage) about(c command) string {
	var b strings.Builder
	b.WriteString(h.Prose(h.Bold(c.name())+": "+c.summary) + "\n")
	if len(c.examples) > 0 {
		b.WriteString(h.Bold("Examples") + "\n")
		for _, example := range c.examples {
			b.WriteString("  " + h.prefix + example + "\n")
		}
		b.WriteString("\n")
	}
	b.WriteString(h.Bold("Usage") + "\n  " + h.prefix + c.usage + "\n\n")
	if c.details != "" {
		b.WriteString(h.prose(c.details) + "\n")
	}
	if len(c.flags) > 0 {
		var flags []flag
		for _, name := range c.flags {
			flags = append(flags, findFlag(name))
		}
		b.WriteString(h.section("Flags", flagRows(flags)))
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// prose keeps to a length of line that reads well, on a wide screen or a pipe too.
func (h helpPage) prose(text string) string {
	const readable = 80
	if h.Width == 0 || h.Width > readable {
		h.Width = readable
	}
	return h.Prose(text)
}

func (h helpPage) section(title string, rows [][]string) string {
	return h.Bold(title) + "\n" + h.Columns("  ", rows) + "\n"
}

func flagRows(flags []flag) (rows [][]string) {
	for _, f := range flags {
		rows = append(rows, []string{"--" + f.name + " " + f.value, f.help})
	}
	return rows
}
