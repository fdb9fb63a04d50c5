package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

const ratedPlayers, ratedMatches = 100_000, 500_000

// leaders measures a server with many rated players, beside one with an empty store.
func (b *bench) leaders(ctx context.Context) error {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := writeRatedStore(datadir.JournalDir(dir)); err != nil {
		return err
	}
	full, started, err := b.startTwice(ctx, dir)
	if err != nil {
		return err
	}
	defer full.stop()
	empty, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer empty.stop()

	var first, later, baseline samples
	var parts []func(time.Duration) error
	for _, part := range []struct {
		server  *process
		turning bool
		into    *samples
	}{{full, false, &first}, {full, true, &later}, {empty, false, &baseline}} {
		list, err := listLeaders(ctx, part.server.addr, part.turning)
		if err != nil {
			return err
		}
		parts = append(parts, func(d time.Duration) error { return part.into.collect(list, d, 0) })
	}
	if err := b.alternate(parts...); err != nil {
		return err
	}
	b.addRow(fmt.Sprintf("a page of leaders, of %d", ratedPlayers), "median %v, longest %v; %v with no players", first.median(), first.slowest(), baseline.median())
	b.addRow("  each next page of 200", "median %v, longest %v, of %d", later.median(), later.slowest(), len(later))
	b.addRow(fmt.Sprintf("start-up with them and %d rated matches", ratedMatches), "%v; %v with no players", started.warm.Round(time.Millisecond), empty.startup.Round(time.Millisecond))
	b.addRow("  without a checkpoint", "%v", started.cold.Round(time.Millisecond))
	return nil
}

// listLeaders returns a step that gets the first page of Alak's leaders or, if it is
// turning pages, the largest page after the one before.
func listLeaders(ctx context.Context, addr string, turning bool) (step, error) {
	conn, err := dial(ctx, addr)
	request := &gamesv1.ListLeadersRequest{Game: "alak"}
	return func() error {
		page, err := gamesv1.NewRatingServiceClient(conn).ListLeaders(ctx, request)
		if turning {
			request.PageSize, request.PageToken = 200, page.GetNextPageToken()
		}
		return err
	}, err
}

// writeRatedStore builds a journal of a month's rated matches. Every player is in some, and
// a tenth of them play enough to be established.
func writeRatedStore(dir string) error {
	builder, err := journal.NewBuilder(disk.OS, dir)
	if err != nil {
		return err
	}
	for i := 0; i < ratedPlayers && err == nil; i++ {
		err = addHistoryPlayer(builder, i)
	}
	const month = 30 * 24 * time.Hour
	rng, began := rand.New(rand.NewPCG(1, 0)), time.Now().Add(-month)
	for i := 0; i < ratedMatches && err == nil; i++ {
		id, _ := match.NewID(nil, "", "", i)
		player := i % ratedPlayers
		opponent := (player%(ratedPlayers/10) + 1 + rng.IntN(ratedPlayers/10-1)) % (ratedPlayers / 10)
		pair := [2]string{historyPlayer(player), historyPlayer(opponent)}
		err = addResignedMatch(builder, id, pair, pair[rng.IntN(2)], began.Add(month/ratedMatches*time.Duration(i)))
	}
	if err := errors.Join(err, builder.Close()); err != nil {
		return err
	}
	return journal.Install(disk.OS, dir)
}

// addResignedMatch adds a rated match of Alak that the loser resigns at its start.
func addResignedMatch(builder *journal.Builder, id match.ID, players [2]string, loser string, now time.Time) error {
	plan, err := match.RatedPlan(alak.Game(), []*stored.Seat{{Player: players[0]}, {Player: players[1]}}, match.RatedClock(true))
	if err != nil {
		return err
	}
	created, err := match.Create(plan, 0, now)
	if err != nil {
		return err
	}
	m, err := match.Next(id, catalog.Games(), nil, created)
	if err != nil {
		return err
	}
	resigned, err := m.Act(loser, match.Action{Kind: match.Resign}, now)
	for _, r := range []*stored.Match{created, resigned} {
		data, marshalErr := proto.Marshal(r)
		err = errors.Join(err, marshalErr, builder.Add(id.Key(), data))
	}
	return err
}
