package enginetest_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/engine"
)

// This file checks what the server assumes of a game. The checks return errors,
// so that fake games can show that each one fails when it should.

// The server's limits, repeated here because the engine must not import it.
const (
	maxSeats      = 2       // scores are kept only for a first and a second seat
	maxIDLength   = 255     // an id is a directory name
	maxMatchMoves = 50_000  // after which the server ends a match
	maxRecordSize = 1 << 20 // a larger game record can be saved but not loaded
	recordMargin  = 1 << 10 // ample for a record's heading, seats and result
)

var (
	idPattern         = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)
	windowsDeviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

func TestTheServerCanHostEveryGame(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		if err := validateGame(game); err != nil {
			t.Error(err)
		}
	})
}

// validateGame checks a game's Info, and the opening of a random game with the
// default, the smallest and the largest options.
func validateGame(game engine.Game) error {
	const openingMoves = 50 // a whole game on the largest board would take minutes
	if err := validateInfo(game.Info()); err != nil {
		return err
	}
	for _, options := range []engine.Options{nil, optionsAt(game, smallest), optionsAt(game, largest)} {
		rng := seeded(1)
		p, err := game.New(options, rng)
		if err != nil {
			return err
		}
		for range openingMoves {
			moves := p.Moves()
			if len(moves) == 0 {
				break
			}
			move := moves[rng.IntN(len(moves))]
			if err := validatePosition(game, p, move); err != nil {
				return err
			}
			if p, _, err = p.Apply(move, engine.Chance{Rand: rng}); err != nil {
				return err
			}
		}
		if err := validatePosition(game, p); err != nil {
			return err
		}
	}
	return nil
}

func validateInfo(info engine.Info) error {
	switch {
	case info.Seats < 1 || info.Seats > maxSeats:
		return fmt.Errorf("the game has %d seats, and the server hosts 1 to %d", info.Seats, maxSeats)
	case !idPattern.MatchString(info.ID), len(info.ID) > maxIDLength, windowsDeviceName.MatchString(info.ID):
		return fmt.Errorf("the id %q is not a lower-case directory name that every system allows", info.ID)
	case info.RepetitionLimit < 0 || info.MoveLimit < 0:
		return errors.New("the repetition limit or the move limit is negative")
	case info.Tolerance < 0 || math.IsNaN(info.Tolerance):
		return fmt.Errorf("the tolerance %v is not a number from 0 up", info.Tolerance)
	}
	texts := []string{info.Summary, info.Rules, info.ValueUnit}
	for _, o := range info.Options {
		if !engine.OptionName.MatchString(o.Name) {
			return fmt.Errorf("the option name %q does not match %v", o.Name, engine.OptionName)
		}
		if !fitsInt32(o.Min) || !fitsInt32(o.Max) {
			return fmt.Errorf("the range of the option %s does not fit an int32", o.Name)
		}
		texts = append(texts, o.Description)
	}
	for _, text := range texts {
		if !utf8.ValidString(text) {
			return fmt.Errorf("the API cannot send %.100q, which is not UTF-8", text)
		}
	}
	return nil
}

// validatePosition checks that the server can score p, and that it can save and
// load a match that starts at p with any one of the given legal moves.
func validatePosition(game engine.Game, p engine.Position, moves ...engine.Move) error {
	text := p.String()
	for _, points := range p.Status().Points {
		if points < 0 || !fitsInt32(points) {
			return fmt.Errorf("at %.100s a seat has %d points, outside 0 to %d", text, points, math.MaxInt32)
		}
	}
	if game.Info().RepetitionLimit > 0 && !reflect.ValueOf(p).Comparable() {
		return fmt.Errorf("the game has a repetition limit, but == panics on a position of type %T", p)
	}
	if err := validateWord(text); err != nil {
		return fmt.Errorf("the position %w", err)
	}
	// A record breaks a long position after each slash, so its last part is a word.
	if strings.HasSuffix(strings.ToLower(text), "/result") {
		return fmt.Errorf(`the position %.100q ends in the keyword "result"`, text)
	}
	loaded, err := game.Parse(strings.ToLower(text))
	if err != nil || loaded.String() != text {
		return fmt.Errorf("the position %.100q does not read back in lower case", text)
	}
	for _, move := range moves {
		if err := validateMove(game.Info(), p, loaded, move); err != nil {
			return fmt.Errorf("at %.100s %w", text, err)
		}
	}
	return nil
}

// validateMove plays a legal move at p, and checks that a game record replays it
// at loaded, which is p as parsed from that record.
func validateMove(info engine.Info, p, loaded engine.Position, move engine.Move) error {
	if !reflect.ValueOf(move).Comparable() {
		return fmt.Errorf("== panics on a move of type %T", move)
	}
	text := move.String()
	if err := validateWord(text); err != nil {
		return fmt.Errorf("the move %w", err)
	}
	if parsed, err := loaded.ParseMove(" " + strings.ToLower(text) + " "); err != nil || parsed != move {
		return fmt.Errorf("the move %q does not read back in lower case between spaces", text)
	}
	after, effect, err := p.Apply(move, engine.Chance{Rand: seeded(1)})
	if err != nil {
		return fmt.Errorf("the listed move %s is refused: %w", text, err)
	}
	// The server recognizes a client's retry by parsing the move again.
	if parsed, err := after.ParseMove(text); err != nil || parsed != move {
		return fmt.Errorf("the move %q does not read back once it is played", text)
	}
	if err := validateEffect(effect); err != nil {
		return err
	}
	replayed, _, err := loaded.Apply(move, engine.Chance{Record: strings.ToLower(effect.Chance)})
	if err != nil || replayed.String() != after.String() || !reflect.DeepEqual(replayed.Status(), after.Status()) {
		return fmt.Errorf("the move %q with the chance %q does not replay from a record", text, effect.Chance)
	}
	if size := longestRecordSize(info, p.String(), text, effect.Chance); size > maxRecordSize {
		return fmt.Errorf("moves as long as %.100q make a record of up to %d bytes, above the limit of %d", text, size, maxRecordSize)
	}
	return nil
}

func validateEffect(effect engine.Effect) error {
	for _, cells := range [][]engine.Cell{effect.Removed, effect.Appeared} {
		for _, cell := range cells {
			if !fitsInt32(cell.Index) || !fitsInt32(cell.Value) {
				return fmt.Errorf("the cell %+v does not fit an int32", cell)
			}
		}
	}
	if effect.Chance == "" {
		return nil
	}
	if err := validateWord(effect.Chance); err != nil {
		return fmt.Errorf("the chance %w", err)
	}
	return nil
}

// validateEvaluation checks that the API can send an evaluation.
func validateEvaluation(e engine.Evaluation) error {
	if !fitsInt32(e.Plies) || !utf8.ValidString(e.Summary) {
		return fmt.Errorf("the plies of %+v do not fit an int32, or its summary is not UTF-8", e)
	}
	return nil
}

// validateWord checks that notation is one word with no meaning of its own in a
// game record. There a full stop ends a move's number, "+" starts its chance, "#"
// starts a comment, and "result" ends the moves.
func validateWord(text string) error {
	switch {
	case text == "":
		return errors.New("has no notation")
	case !utf8.ValidString(text), strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }):
		return fmt.Errorf("%.100q is not one word of printable UTF-8", text)
	case strings.ContainsAny(text, ".+#"):
		return fmt.Errorf("%.100q holds a reserved character, one of . + #", text)
	case strings.ToLower(text) == "result":
		return errors.New(`is the keyword "result"`)
	}
	return nil
}

// longestRecordSize bounds the bytes in the record of the longest match from
// start, if every move were written as long as the given one.
func longestRecordSize(info engine.Info, start, move, chance string) int {
	moves := maxMatchMoves
	if info.MoveLimit > 0 {
		moves = min(moves, info.MoveLimit)
	}
	line := fmt.Sprintf("%d. %s\n", moves, move)
	if chance != "" {
		line += " +" + chance
	}
	const lineBreak = "\n      " // after each slash of a long start
	return recordMargin + len(start) + strings.Count(start, "/")*len(lineBreak) + moves*len(line)
}

func fitsInt32(n int) bool { return n == int(int32(n)) }
