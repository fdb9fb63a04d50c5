package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// drawings is the one list of games that the client can draw. Any other game
// is playable too, and shown in its notation.
var drawings = map[string]drawing{
	"2048":        g2048,
	"2048-random": g2048,
	"diamantes":   diamantes,
	"alak":        alak,
}

// A drawing is all that the client knows of a game: how it looks.
type drawing struct {
	// board draws a position, and marks the last move if there is one.
	board func(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string
	// effect says what a move did, as the end of a sentence, or nothing.
	effect func(*gamesv1.Moved) string
	// howToMove tells a newcomer what to type, as a sentence without its end.
	howToMove string
	// example is the move to show with it wherever it is legal, if it needs one.
	example string
	// sides names the seats, if the game has names for them.
	sides []string
	// keys holds the move for each key, if single keys can play the game.
	keys map[string]string
}

// Drawn returns the ids of the games that have a drawing.
func Drawn() []string { return slices.Sorted(maps.Keys(drawings)) }

// Keys returns the move that each key stands for in a game, or nil if single
// keys cannot play it.
func Keys(game string) map[string]string { return drawings[game].keys }

// MoveWords returns the moves of any game that are spelt in letters, and so
// could be taken for commands.
func MoveWords() []string {
	var words []string
	for _, d := range drawings {
		words = slices.AppendSeq(words, maps.Values(d.keys))
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Board draws a position. The last move may be nil.
func (s Screen) Board(game string, p *gamesv1.Position, last *gamesv1.Moved) string {
	d, ok := drawings[game]
	if !ok {
		return p.GetNotation() + "\n"
	}
	var b strings.Builder
	width := 0
	for _, line := range d.board(s, p, last) {
		line = strings.TrimRight(line, " ")
		width = max(width, ansi.StringWidth(line))
		if s.Width > 0 {
			// A cut board still reads; a wrapped one does not.
			line = ansi.Truncate(line, s.Width, ">")
		}
		b.WriteString(line + "\n")
	}
	if s.Width > 0 && width > s.Width {
		b.WriteString(s.Prose(fmt.Sprintf(
			"The board is %d columns wide and the terminal only %d. Widen it, or run: gamecli board | less -S", width, s.Width)))
	}
	return b.String()
}
