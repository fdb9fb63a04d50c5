package flags

import (
	"strings"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Arena returns the value of --arena, or nil if it was not given. The server checks the range.
func (vs Values) Arena() (*durationpb.Duration, error) {
	length, err := vs.Duration(Arena)
	if err != nil {
		return nil, failure.Usagef("--arena cannot be %s: give how long the arena lasts, with its unit, such as 45m or 1h30m", phrase.Quote(vs.Text(Arena)))
	}
	return length, nil
}

// Clock returns the value of --clock: a time for each move, such as 30s, or a bank with an
// increment, such as 5m+3s. Both are nil if it was not given. The server checks the ranges.
func (vs Values) Clock() (perMove *durationpb.Duration, bank *gamesv1.TimeBank, err error) {
	text := strings.ToLower(vs.Text(Clock))
	first, second, isBank := strings.Cut(text, "+")
	if !isBank || first == "" { // +30s is a duration
		perMove, err = vs.Duration(Clock)
		return perMove, nil, err
	}
	initial, initialOK := parseDuration(strings.TrimSpace(first))
	increment, incrementOK := parseDuration(strings.TrimSpace(second))
	if !initialOK || !incrementOK || initial == 0 {
		return nil, nil, failure.Usagef("--clock cannot be %s: give the time for the match and the gain after each move, both with their units, such as 5m+3s or 5m+0s", phrase.Quote(text))
	}
	return nil, &gamesv1.TimeBank{Initial: durationpb.New(initial), Increment: durationpb.New(increment)}, nil
}
