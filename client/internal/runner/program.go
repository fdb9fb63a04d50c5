package runner

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Program is a command that plays.
type Program struct {
	// Command is a path, or a name to look up in PATH, and then any arguments.
	Command  []string
	Protocol Protocol
}

// A Protocol is the form of the line that a program reads on its turn.
type Protocol string

const (
	// Line is the position and then the legal moves, separated by spaces.
	Line Protocol = "line"
	// JSON is the Match, with its legal moves.
	JSON Protocol = "json"
)

// encode returns the line for a turn, without its line end.
func (p Protocol) encode(m *gamesv1.Match) ([]byte, error) {
	if p == JSON {
		return protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(m)
	}
	line := []byte(m.GetPosition().GetNotation())
	for _, move := range m.GetLegalMoves() {
		line = append(append(line, ' '), move.GetNotation()...)
	}
	return line, nil
}

// environment returns the variables for the seat to move. The settings of gamecli and
// gamesd are left out, since tokens and invite codes are among them.
func environment(m *gamesv1.Match) []string {
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		variable = strings.ToUpper(variable) // as Windows reads it
		return strings.HasPrefix(variable, "GAMECLI_") || strings.HasPrefix(variable, "GAMESD_")
	})
	return append(inherited, "GAME="+m.GetGame(), "SEAT="+strconv.Itoa(int(m.GetSeatToMove())))
}
