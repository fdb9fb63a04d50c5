// Package protocol is what a program that plays is told, what it must answer, and the words for
// its faults. It is the same for `gamecli bot` and for the judge.
package protocol

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protojson"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ByteOrderMark is what some Windows tools write before any text.
const ByteOrderMark = "\uFEFF"

// A Protocol is the form of the line that a program reads on its turn.
type Protocol string

const (
	// Line is the position and then the legal moves, separated by spaces.
	Line Protocol = "line"
	// JSON is the Match, with its legal moves.
	JSON Protocol = "json"
)

// AppendLine appends a turn's input in the form [Line].
func AppendLine[Move any](input []byte, position string, moves []Move, notation func(Move) string) []byte {
	input = append(input, position...)
	for _, move := range moves {
		input = append(append(input, ' '), notation(move)...)
	}
	return append(input, '\n')
}

// AppendJSON appends a turn's input in the form [JSON].
func AppendJSON(input []byte, m *gamesv1.Match) ([]byte, error) {
	input, err := protojson.MarshalOptions{EmitDefaultValues: true}.MarshalAppend(input, m)
	return append(input, '\n'), err
}

// Environment returns the variables for the program in a seat of the match with this id, whose game
// and clock are those of m.
func Environment(m *gamesv1.Match, id string, seat int) []string {
	env := []string{"GAME=" + m.GetGame(), "SEAT=" + strconv.Itoa(seat), "MATCH=" + id}
	milliseconds := func(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }
	switch bank := m.GetBank(); {
	case bank != nil:
		return append(env, "BANK_MS="+milliseconds(bank.GetInitial().AsDuration()), "INCREMENT_MS="+milliseconds(bank.GetIncrement().AsDuration()))
	case m.GetClock() != nil:
		return append(env, "MOVE_MS="+milliseconds(m.GetClock().AsDuration()))
	}
	return env
}

// ReadMove returns the text of the move in a program's answer.
func ReadMove(answer string) (string, *Fault) {
	move := strings.TrimSpace(strings.TrimPrefix(answer, ByteOrderMark))
	switch {
	case !utf8.ValidString(move):
		return "", notAMove("the line is not UTF-8 text", "la línea no es texto UTF-8")
	case move == "":
		return "", notAMove("the line is empty", "la línea está vacía")
	}
	return move, nil
}
