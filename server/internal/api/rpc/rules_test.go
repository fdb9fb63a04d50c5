package rpc

import (
	"context"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestApplyingMovesStopsWhenItsYieldFails(t *testing.T) {
	start, err := alak.Game().New(nil, nil)
	fixture.WantError(t, err, nil)
	req := &gamesv1.ApplyMovesRequest{Moves: []*gamesv1.Move{{Notation: "0-4"}}}
	_, err = applyAll(engine.NewLine(alak.Game(), start), req, func() error { return context.Canceled })
	fixture.WantError(t, err, context.Canceled)
}
