package cli

import (
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
)

// Help returns the help for the command that the words of topic begin with, or the
// overview if there are none. For the prompt or a script, set inShell: examples
// then omit the program's name.
func (t *Table) Help(s render.Screen, topic []string, inShell bool) (string, error) {
	h := helpPage{Screen: s}
	if !inShell {
		h.prefix = ProgramName + " "
	}
	if len(topic) == 0 {
		return h.overview(t.groups), nil
	}
	c, rest := t.find(topic)
	if c == nil {
		return "", t.unknownCommandError(topic[0])
	}
	if err := checkSubcommand(c, rest); err != nil {
		return "", err
	}
	return h.command(c), nil
}

type helpPage struct {
	render.Screen
	prefix string // what is typed before a command: "" at the prompt
}

func (h helpPage) overview(groups []Group) string {
	examples := [][]string{
		{h.prefix + "new 2048-random", "play the original 2048"},
		{h.prefix + "new diamantes 8 vs hard", "play a machine on an 8x8 board"},
		{h.prefix + "new alak vs anyone", "get an invitation to send a friend"},
		{h.prefix + "rules alak", "learn a game"},
		{h.prefix + "puzzle alak", "solve today's puzzle"},
	}
	var b strings.Builder
	if h.prefix != "" {
		b.WriteString(h.Paragraph("Play 2048, Diamantes and Alak: alone, against machines, or with other people.") + "\n")
		examples = append([][]string{{ProgramName, "open the prompt, or run piped commands"}}, examples...)
	}
	b.WriteString(h.section("Examples", examples))
	for _, group := range groups {
		b.WriteString(h.section(group.Title, commandRows(group.Commands)))
	}
	if h.prefix == "" {
		return b.String() + h.Paragraph("Tab completes, Up and Ctrl-R recall, Ctrl-C clears the line, Ctrl-D leaves.")
	}
	return b.String() + h.flagSection(flags.Global) +
		h.Paragraph("Each flag has a variable, such as GAMECLI_SERVER. GAMECLI_TOKEN gives a token.") +
		h.Paragraph("For more about a command: gamecli help COMMAND")
}

// commandRows lists commands, with subcommands in place of their parent.
func commandRows(commands []*Command) (rows [][]string) {
	for _, c := range commands {
		if len(c.Subcommands) == 0 {
			rows = append(rows, []string{c.usage(), c.Summary})
		}
		rows = append(rows, commandRows(c.Subcommands)...)
	}
	return rows
}

func (h helpPage) command(c *Command) string {
	var b strings.Builder
	b.WriteString(h.Paragraph(h.Bold(c.FullName())+": "+c.Summary) + "\n")
	if len(c.Examples) > 0 {
		b.WriteString(h.Bold("Examples") + "\n")
		for _, example := range c.Examples {
			b.WriteString("  " + h.prefix + example + "\n")
		}
		b.WriteString("\n")
	}
	b.WriteString(h.Bold("Usage") + "\n  " + h.prefix + c.usage() + "\n\n")
	if c.Details != "" {
		b.WriteString(h.NarrowParagraph(c.Details) + "\n")
	}
	if len(c.Flags) > 0 {
		b.WriteString(h.flagSection(c.Flags))
	}
	if len(c.Subcommands) > 0 {
		b.WriteString(h.section("Commands", commandRows(c.Subcommands)))
		b.WriteString(h.Paragraph("For more about one: "+h.prefix+helpCommand+" "+c.FullName()+" COMMAND") + "\n")
	}
	return strings.TrimSuffix(b.String(), "\n")
}

func (h helpPage) section(title string, rows [][]string) string {
	return h.Bold(title) + "\n" + h.Columns("  ", rows) + "\n"
}

func (h helpPage) flagSection(list []*flags.Flag) string {
	var rows [][]string
	for _, f := range list {
		rows = append(rows, []string{"--" + f.Name + " " + f.Value, f.Help})
	}
	return h.section("Flags", rows)
}
