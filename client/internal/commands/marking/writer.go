package marking

import (
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// A writer writes a report for a terminal, in a reader's language.
type writer struct {
	render.Screen
	language string
}

func (w writer) say(en, es string) string { return wording.Text{En: en, Es: es}.In(w.language) }

// decimal formats a number with the language's decimal sign.
func (w writer) decimal(format string, n float64) string {
	return strings.Replace(fmt.Sprintf(format, n), ".", w.say(".", ","), 1)
}

// heading stands above what is said of one entrant.
func (w writer) heading(e judge.Entrant) string {
	return w.Paragraph(w.Bold(e.Player) + ": " + entrants.Owner(e.Name, e.ID, e.Source))
}
