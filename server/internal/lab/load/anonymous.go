package main

import (
	"context"
	"path"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// These figures are of callers without a token.

func (b *bench) replays(ctx context.Context) error {
	dir, watches, err := b.prepareWatches(ctx)
	if err != nil {
		return err
	}
	return b.measureFlood(ctx, dir, "beside 100 replays of 99×99", watches)
}

func (b *bench) applies(ctx context.Context) error {
	applies, err := prepareApplies()
	if err != nil {
		return err
	}
	return b.measureFlood(ctx, "", "beside 200 ApplyMoves of 50,000", applies)
}

// prepareWatches returns a data directory with 100 of the longest finished matches, and
// a WatchMatch for each.
func (b *bench) prepareWatches(ctx context.Context) (dir string, watches *flood, err error) {
	watches = &flood{method: gamesv1.MatchService_WatchMatch_FullMethodName}
	dir, err = b.prepareStore(ctx, func(a account) error {
		request := &gamesv1.ImportMatchRequest{Record: longRecord(largestBoard*largestBoard, "played-out win loss")}
		for range 100 {
			imported, err := a.ImportMatch(a.ctx, request)
			if err != nil {
				return err
			}
			if err := watches.add(&gamesv1.WatchMatchRequest{MatchId: imported.GetMatch().GetId()}, 1); err != nil {
				return err
			}
		}
		return nil
	})
	return dir, watches, err
}

// prepareApplies moves two pieces of Alak back and forth, which outside a match is no draw.
func prepareApplies() (*flood, error) {
	request := &gamesv1.ApplyMovesRequest{Game: "alak", Position: "xxxx___oooo:x"}
	cycle := []string{"3-4", "7-6", "4-3", "6-7"}
	for i := range 50_000 {
		request.Moves = append(request.Moves, &gamesv1.Move{Notation: cycle[i%len(cycle)]})
	}
	applies := &flood{method: gamesv1.RulesService_ApplyMoves_FullMethodName}
	return applies, applies.add(request, 200)
}

func (b *bench) measureFlood(ctx context.Context, dataDir, name string, f *flood) error {
	server, err := b.startLimited(ctx, dataDir)
	if err != nil {
		return err
	}
	defer server.stop()
	err = b.withBystanders(ctx, server, name, func() error { return f.run(ctx, server.addr, b.duration) })
	b.addRow("  calls of "+path.Base(f.method), "%d answered; refusals: %v", f.answered.Load(), &f.refused)
	return err
}
