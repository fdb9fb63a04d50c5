package contests

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// notesText follows the standings. It has a line for each program whose name does not tell
// whose it is, and a paragraph for each that went wrong.
func notesText(s render.Screen, contest *gamesv1.Contest, language string) string {
	namesakes := map[string]int{}
	for _, standing := range contest.GetStandings() {
		namesakes[lettersOf(wording.PlayerName(standing.GetName()))]++
	}
	var names, notes strings.Builder
	for _, standing := range contest.GetStandings() {
		player, name, note := standing.GetPlayer(), standing.GetName(), wording.Text{En: strings.TrimSpace(standing.GetNote()), Es: strings.TrimSpace(standing.GetNoteEs())}
		origin, owner := cmp.Or(name, standing.GetProgram()), entrants.Owner(name, standing.GetId(), standing.GetProgram())
		unclear := origin != "" && !strings.Contains(lettersOf(origin), lettersOf(player)) ||
			name != "" && namesakes[lettersOf(wording.PlayerName(name))] > 1
		switch {
		case note.En != "" && (name != "" || unclear):
			notes.WriteString("\n" + s.Paragraph(s.Warning(player)+": "+owner))
		case note.En != "":
			notes.WriteString("\n" + s.Warning(player) + "\n")
		case unclear:
			names.WriteString(s.Paragraph(s.Bold(player) + " is the name given to " + owner))
		}
		notes.WriteString(entrants.Note(note, int(standing.GetFaults()), language))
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
