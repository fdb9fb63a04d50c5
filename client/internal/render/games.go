package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// gameViews lists the games that the client can draw, by id. Any other game is
// playable too, and is shown in its notation.
var gameViews = map[string]gameView{
	"2048":        g2048,
	"2048-random": g2048,
	"diamantes":   diamantes,
	"alak":        alak,
}

// A gameView is how one game is shown and typed. It holds no rules.
type gameView struct {
	// board draws a position, and marks the last move if there is one. It takes the
	// roomiest of its layouts that fits the screen, or else the narrowest.
	board func(s Screen, p *gamesv1.Position, last *gamesv1.Moved) []string
	// effect describes what a move did, as the end of a sentence, or returns "".
	effect func(*gamesv1.Moved) string
	// howToMove tells a new player what to type, as a sentence with no full stop.
	howToMove string
	// example is the preferred move to show after howToMove, or "" to show none.
	example string
	// sides names the seats, if the game has names for them.
	sides []string
	// arrows tells that the moves are named after the arrow keys, which play them at once.
	arrows bool
	// place returns where the cursor rests for a move.
	place func(*gamesv1.Move) Cursor
	// preview describes what a legal move would do, as the end of a sentence, or returns "".
	preview func(*gamesv1.Position, *gamesv1.Move) string
}

// GameIDs returns the ids of the games that the client can draw, in order.
func GameIDs() []string { return slices.Sorted(maps.Keys(gameViews)) }

// ArrowsAreMoves tells whether a game's moves are those of [MoveWords], and so need no cursor.
func ArrowsAreMoves(game string) bool { return gameViews[game].arrows }

// UnboundKey answers a character that stands for nothing, where single keys are read.
const UnboundKey = "That key does nothing. The arrows work in any keyboard layout; Esc leaves."

// MoveWords returns the moves of any game that are spelt in letters, and so
// could be taken for commands.
func MoveWords() []string { return []string{"down", "left", "right", "up"} }

// Board draws a position. The last move may be nil.
func (s Screen) Board(game string, p *gamesv1.Position, last *gamesv1.Moved) string {
	view, ok := gameViews[game]
	if !ok {
		return p.GetNotation() + "\n"
	}
	var b strings.Builder
	lines := view.board(s, p, last)
	for _, line := range lines {
		// A truncated board is still legible; a wrapped one is not.
		b.WriteString(s.cut(strings.TrimRight(line, " ")) + "\n")
	}
	if width := widest(lines); !s.fits(lines) && s.Cursor == nil { // the board follows a cursor
		b.WriteString(s.tooWide(width))
	}
	return b.String()
}

func (s Screen) tooWide(width int) string {
	text := fmt.Sprintf("The board is %d columns wide and the terminal only %d. Widen it", width, s.Width)
	if s.BoardCommand == "" {
		return s.Paragraph(text + ".")
	}
	return s.Paragraph(text+", or give your shell:") + gutter + s.Bold(s.BoardCommand+" | less -S") + "\n"
}
