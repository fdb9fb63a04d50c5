package storetest

import (
	"errors"
	"fmt"
	"testing"

	"github.com/gamesd/gamesd/server/internal/store"
)

// In the tests that take two logs, they may be one and the same.

func aClaimIsLost(t *testing.T, a, b *openLog) {
	ctx := t.Context()
	first, rival, other := a.Claim("name"), b.Claim("name"), b.Claim("other")
	must(t, a.Append(ctx, "first", 0, nil, first))
	wantError(t, b.Append(ctx, "rival", 0, nil, other, rival), store.ErrConflict)
	wantRecords(t, "the loser's fold", b.fold.all(), a.fold.all())
	must(t, b.Append(ctx, "unrelated", 0, nil, other))

	late := a.Claim("name")
	must(t, b.Append(ctx, "rival", 0, nil, b.Claim("name")))
	// A later record without the claim does not hide the rival's.
	must(t, a.Append(ctx, "unclaimed", 0, nil))
	wantError(t, a.Append(ctx, "late", 0, nil, late), store.ErrConflict)
	must(t, a.Append(ctx, "late", 0, nil, a.Claim("name")))
}

func aRefusedAppendTakesNoClaim(t *testing.T, l *openLog) {
	claim := l.Claim("name")
	wantError(t, l.Append(t.Context(), "k", 1, nil, claim), store.ErrConflict)
	must(t, l.Append(t.Context(), "k", 0, nil, claim))
}

// claimsKeepALimit has racers, with no lock among them, add keys until the fold has enough.
func claimsKeepALimit(t *testing.T, a, b *openLog) {
	const racers, limit = 16, 40
	inParallel(racers, func(racer int) {
		l := []*openLog{a, b}[racer%2]
		for {
			claim := l.Claim("count")
			count := len(l.fold.all())
			if count >= limit {
				return
			}
			err := l.Append(t.Context(), fmt.Sprintf("%d by %d", count, racer), 0, nil, claim)
			if err != nil && !errors.Is(err, store.ErrConflict) {
				t.Error(err)
				return
			}
		}
	})
	must(t, a.CatchUp(t.Context()))
	if count := len(a.fold.all()); count != limit {
		t.Errorf("%d records are stored, want %d", count, limit)
	}
}
