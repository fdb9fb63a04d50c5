package match

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Replay returns the match that its encoded records make, or nil if there are none.
func Replay(id ID, list games.List, records [][]byte) (*Match, error) {
	var m *Match
	for i, data := range records {
		r := &stored.Match{}
		err := proto.Unmarshal(data, r)
		if err == nil {
			m, err = Next(id, list, m, r)
		}
		if err != nil {
			return nil, fmt.Errorf("record %d: %w", i+1, err)
		}
	}
	return m, nil
}

// Next is Begin if m is nil, and otherwise m.Apply.
func Next(id ID, list games.List, m *Match, r *stored.Match) (*Match, error) {
	if m == nil {
		return Begin(id, list, r)
	}
	return m.Apply(r)
}
