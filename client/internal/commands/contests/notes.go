package contests

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// notesText follows the standings. It has a line for each program whose name does not tell
// whose it is, and a paragraph for each that went wrong.
func notesText(s render.Screen, contest *gamesv1.Contest) string {
	namesakes := map[string]int{}
	for _, standing := range contest.GetStandings() {
		namesakes[lettersOf(wording.PlayerName(standing.GetName()))]++
	}
	var names, notes strings.Builder
	for _, standing := range contest.GetStandings() {
		player, name, note := standing.GetPlayer(), standing.GetName(), strings.TrimSpace(standing.GetNote())
		owner := cmp.Or(name, standing.GetProgram())
		unclear := owner != "" && !strings.Contains(lettersOf(owner), lettersOf(player)) ||
			name != "" && namesakes[lettersOf(wording.PlayerName(name))] > 1
		if standing.GetId() != "" {
			owner += " (id " + standing.GetId() + ")"
		}
		switch {
		case note != "" && (name != "" || unclear):
			notes.WriteString("\n" + s.Paragraph(s.Warning(player)+": "+owner))
		case note != "":
			notes.WriteString("\n" + s.Warning(player) + "\n")
		case unclear:
			names.WriteString(s.Paragraph(s.Bold(player) + " is the name given to " + owner))
		}
		for line := range strings.Lines(note) {
			notes.WriteString(noteLine(s, strings.TrimSuffix(line, "\n"), contest.GetJudged()))
		}
		if note != "" && contest.GetJudged() && standing.GetFaults() > 0 {
			notes.WriteString("  Faults lost it " + wording.Plural(standing.GetFaults(), "game", "games") + ".\n")
		}
	}
	if names.Len() > 0 {
		return "\n" + names.String() + notes.String()
	}
	return notes.String()
}

// lettersOf returns the letters and digits of text, in lower case.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.Letter, unicode.Digit) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

// quoteIndent begins each line of a note that a compiler or the program itself wrote.
const quoteIndent = "    "

// noteLine indents a line of a note. What is there to be copied, or is lined up, is not wrapped.
// The note of a bot, which is not judged, ends in a command.
func noteLine(s render.Screen, line string, judged bool) string {
	switch losses, command, found := strings.Cut(line, exportLead); {
	case strings.HasPrefix(line, runner.SentLabel), strings.HasPrefix(line, quoteIndent):
		return "  " + line + "\n"
	case found && !judged && !strings.HasPrefix(line, " "):
		return s.Suggest("  "+losses+exportLead, strings.Fields(command)...)
	}
	return s.Columns("  ", [][]string{{line}})
}
