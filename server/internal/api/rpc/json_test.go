package rpc

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func FuzzUnmarshalJSON(f *testing.F) {
	for _, seed := range []string{"", "{", `{"game": "alak", "moves": [{"notation": "0-4"}]}`, `{"` + strings.Repeat("é", 2000) + `": 1}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		first, second := new(gamesv1.ApplyMovesRequest), new(gamesv1.ApplyMovesRequest)
		if err := unmarshalJSON(text, first); err != nil {
			fixture.Want(t, "the message is short", len(err.Error()) < 1000, true)
			return
		}
		written, err := marshalJSON(first)
		fixture.WantError(t, err, nil)
		fixture.WantError(t, unmarshalJSON(written, second), nil)
		fixture.Want(t, "read again", second, first)
	})
}
