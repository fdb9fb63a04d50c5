package render

import (
	"fmt"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// BotResult names a match that the reader's program has played, and says how it ended.
func (s Screen) BotResult(m *gamesv1.Match) string {
	var names []string
	for _, seat := range m.GetSeats() {
		names = append(names, occupant(seat))
	}
	return s.Paragraph(fmt.Sprintf("Match %s, %s, %s: %s", m.GetId(), m.GetGame(), strings.Join(names, " vs "), s.outcomeSentence(m)))
}
