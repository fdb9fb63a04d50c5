package flags

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A Value is one use of a flag on a line.
type Value struct {
	Name    string // in lower case, without dashes
	Text    string // as typed
	HasText bool   // tells --name= from --name
}

// String returns the value as --name or --name=text.
func (v Value) String() string {
	if v.HasText {
		return "--" + v.Name + "=" + v.Text
	}
	return "--" + v.Name
}

// Values are the flags of one line, in the order typed. If a flag is repeated,
// the last use counts.
//
// A value is converted to its type when the command asks for it, so that the
// error can describe what that command accepts.
type Values []Value

// Lookup returns a flag's text exactly as typed, and whether the flag was given.
func (vs Values) Lookup(f *Flag) (text string, given bool) {
	for _, v := range slices.Backward(vs) {
		if v.Name == f.Name {
			return v.Text, true
		}
	}
	return "", false
}

// Text returns a flag's value without surrounding spaces, or "" if it was not given.
func (vs Values) Text(f *Flag) string {
	text, _ := vs.Lookup(f)
	return strings.TrimSpace(text)
}

// List returns the words of a flag's value, which commas or spaces separate.
func (vs Values) List(f *Flag) []string {
	return strings.FieldsFunc(vs.Text(f), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// Bool tells whether a boolean flag is on: given alone, or with a true value.
func (vs Values) Bool(f *Flag) bool {
	text, given := vs.Lookup(f)
	on, _ := strconv.ParseBool(cmp.Or(text, "true"))
	return given && on
}

// Positive returns a flag's value as a number from 1 up, or 0 if it was not given.
// In an error, noun names the number and validRange describes what it may be.
func (vs Values) Positive(f *Flag, noun, validRange string) (int32, error) {
	n, err := parseInt[int32](vs.Text(f), noun, validRange)
	switch {
	case n == nil:
		return 0, err
	case *n < 1:
		return 0, failure.Errorf(failure.InvalidOption, "the %s %d is out of range: %s", noun, *n, validRange)
	}
	return *n, nil
}

var memorySize = regexp.MustCompile(`(?i)^([1-9]\d{0,5}) ?(?:([mg])i?b?)?$`)

// Megabytes returns a flag's value, such as 512, 512MB or 2G, or 0 if it was not given.
func (vs Values) Megabytes(f *Flag) (int, error) {
	parts := memorySize.FindStringSubmatch(vs.Text(f))
	if vs.Text(f) == "" {
		return 0, nil
	} else if parts == nil {
		return 0, failure.Usagef("--%s cannot be %s: give a number of megabytes, such as 512, or 2GB", f.Name, phrase.Quote(vs.Text(f)))
	}
	n, err := strconv.Atoi(parts[1])
	if strings.EqualFold(parts[2], "g") {
		n <<= 10
	}
	return n, err
}

// Duration returns a flag's value as a positive duration, such as 30s or 2d, or
// nil if it was not given.
func (vs Values) Duration(f *Flag) (*durationpb.Duration, error) {
	text := strings.ToLower(vs.Text(f))
	if text == "" {
		return nil, nil
	}
	d, ok := parseDuration(text)
	if !ok || d == 0 {
		return nil, failure.Usagef("--%s cannot be %s: give a length of time with its unit, such as 2s or 5m", f.Name, phrase.Quote(text))
	}
	return durationpb.New(d), nil
}

// parseDuration reads a length of time that is not negative. Its unit may be d, for days.
func parseDuration(text string) (_ time.Duration, ok bool) {
	if days, inDays := strings.CutSuffix(text, "d"); inDays {
		d, err := time.ParseDuration(days + "h")
		return min(d, math.MaxInt64/24) * 24, err == nil && d >= 0
	}
	d, err := time.ParseDuration(text)
	return d, err == nil && d >= 0
}

// MoveNumber reads a move's number. The server checks that the match has such a move.
func MoveNumber(text string) (int32, error) {
	n, err := parseInt[int32](phrase.Fold(text), "move's number", "no match is that long")
	if n == nil {
		return 0, cmp.Or(err, failure.Usagef("the move's number is missing"))
	}
	return *n, nil
}

// Seed returns the value of --seed, or nil if it was not given.
func (vs Values) Seed() (*int64, error) {
	return parseInt[int64](vs.Text(Seed), "seed", "use at most 18 digits")
}

// Port returns the value of --port, or nil if it was not given.
func (vs Values) Port() (*uint16, error) {
	return parseInt[uint16](vs.Text(Port), "port", "it goes from 1 to 65535, or is 0 for any")
}

// parseInt returns nil for an empty text. It only checks that the number fits in
// N, and leaves narrower limits to the server.
func parseInt[N uint16 | int32 | int64](text, noun, validRange string) (*N, error) {
	if text == "" {
		return nil, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return nil, failure.Usagef("the %s must be a whole number, not %s", noun, phrase.Quote(text))
	case err != nil || int64(N(n)) != n:
		return nil, failure.Errorf(failure.InvalidOption, "the %s %s is out of range: %s", noun, phrase.Quote(text), validRange)
	}
	return new(N(n)), nil
}
