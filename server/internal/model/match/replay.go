package match

import (
	"cmp"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// ErrOnlyResult means that a finished match lacks some of its records, as a repair may leave it.
var ErrOnlyResult = errors.New("only its result is left")

// Replay returns the match that its encoded records make, or nil if there are none.
// It calls yield before each move, and fails if that does.
func Replay(id ID, list games.List, records [][]byte, yield engine.Yield) (*Match, error) {
	var m *Match
	for i, data := range records {
		r := &stored.Match{}
		err := cmp.Or(yield(), proto.Unmarshal(data, r))
		if err == nil {
			m, err = next(id, list, m, r, yield)
		}
		if err != nil {
			return nil, fmt.Errorf("record %d: %w", i+1, err)
		}
	}
	return m, nil
}

// Next is Begin if m is nil, and otherwise m.Apply.
func Next(id ID, list games.List, m *Match, r *stored.Match) (*Match, error) {
	return next(id, list, m, r, func() error { return nil })
}

func next(id ID, list games.List, m *Match, r *stored.Match, yield engine.Yield) (*Match, error) {
	if closesAfterGap(m, r) {
		return nil, ErrOnlyResult
	}
	if m == nil {
		return Begin(id, list, r, yield)
	}
	return m.Apply(r)
}

// closesAfterGap reports whether r ends a match of which earlier records are missing.
func closesAfterGap(m *Match, r *stored.Match) bool {
	switch {
	case r.GetEnded() == nil || r.GetCreated() != nil:
		return false
	case m == nil:
		return true
	case r.GetChange() == nil:
		return int(r.GetSequence()) > m.Sequence+1
	}
	return int(r.GetSequence()) > m.Sequence+2
}
