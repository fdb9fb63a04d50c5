package notifications

import (
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

func TestASlowReaderGetsTheNewestOfEachMatchUpToALimit(t *testing.T) {
	q := newQueue()
	for sequence := range 3 {
		for id := range match.ID(maxBehind) {
			q.put(match.Summary{ID: id, Sequence: sequence})
		}
	}
	_, m, err := q.take(t.Context())
	fixture.WantError(t, err, nil)
	fixture.Want(t, "the first", m, match.Summary{ID: 0, Sequence: 2})

	for id := range match.ID(3) {
		q.put(match.Summary{ID: maxBehind + id})
	}
	_, _, err = q.take(t.Context())
	fixture.WantError(t, err, refusal.LimitExceeded)
}
