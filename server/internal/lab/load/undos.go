package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

const (
	undosSeed           = 1
	undosMatch match.ID = 1
)

// undos compares two matches of as many events. In the baseline each undo goes back to the
// starting position, which any server has without replaying a move.
func (b *bench) undos(ctx context.Context) error {
	baseline, err := b.measureUndos(ctx, 0)
	if err != nil {
		return err
	}
	deep, err := b.measureUndos(ctx, 221)
	if err != nil {
		return err
	}
	if baseline > 0 && deep > 0 {
		b.addRow("  replay time, over that 0 moves in", "%.2f", float64(deep)/float64(baseline))
	}
	return nil
}

// measureUndos returns the time of a replay, or 0 if the server refused it.
func (b *bench) measureUndos(ctx context.Context, depth int) (time.Duration, error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return 0, err
	}
	if err := writeUndos(datadir.JournalDir(dir), depth); err != nil {
		return 0, err
	}
	took, err := b.measureReplay(ctx, dir, fmt.Sprintf("beside a replay of undos, %d moves in", depth))
	if isRefusal(err) {
		b.addRow("  the replay", "refused: %s", status.Convert(err).Message())
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	b.addRow("  the replay", "%v", took.Round(time.Millisecond))
	return took, b.measureExit(ctx, dir, min(took/2, time.Second))
}

func (b *bench) measureReplay(ctx context.Context, dir, name string) (took time.Duration, err error) {
	server, err := b.startLimited(ctx, dir)
	if err != nil {
		return 0, err
	}
	defer server.stop()
	err = b.withBystanders(ctx, server, name, func() error {
		began := time.Now()
		err := replayUndos(ctx, server.addr)
		took = time.Since(began)
		return err
	})
	return took, err
}

// measureExit stops a server that is so far into the replay.
func (b *bench) measureExit(ctx context.Context, dir string, after time.Duration) error {
	server, err := b.startLimited(ctx, dir)
	if err != nil {
		return err
	}
	go replayUndos(ctx, server.addr) //nolint:errcheck // the stop cuts it short
	time.Sleep(after)
	began := time.Now()
	server.stop()
	b.addRow("  from SIGTERM during one to exit", "%v", time.Since(began).Round(time.Millisecond))
	return nil
}

func replayUndos(ctx context.Context, addr string) error {
	conn, err := dial(ctx, addr)
	if err == nil {
		_, err = gamesv1.NewMatchServiceClient(conn).GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: undosMatch.String()})
	}
	return err
}

// writeUndos builds a journal of one match, since to play it would take minutes.
func writeUndos(dir string, depth int) error {
	records, err := undoRecords(depth)
	if err != nil {
		return err
	}
	builder, err := journal.NewBuilder(disk.OS, dir)
	if err != nil {
		return err
	}
	err = addHistoryPlayer(builder, 0)
	for _, r := range records {
		data, marshalErr := proto.Marshal(r)
		err = errors.Join(err, marshalErr, builder.Add(undosMatch.Key(), data))
	}
	if err := errors.Join(err, builder.Close()); err != nil {
		return err
	}
	return journal.Install(disk.OS, dir)
}

// undoRecords returns a 99×99 match of so many moves, and then of a move and its undo in
// turn, up to the last event that does not end the match.
func undoRecords(depth int) ([]*stored.Match, error) {
	request := match.CreateRequest{
		Creator: historyPlayer(0), Game: "diamantes", Opponent: match.Me,
		Options: engine.Options{"size": largestBoard}, Seed: new(int64(undosSeed)),
	}
	plan, err := request.Plan(catalog.Games(), nil)
	if err != nil {
		return nil, err
	}
	var records []*stored.Match
	var m *match.Match
	for len(records) < depth+3 {
		var r *stored.Match
		switch len(records) {
		case 0:
			r, err = match.Create(plan, 0, time.Now())
		case depth + 2:
			r, err = m.Act(request.Creator, match.Action{Kind: match.Undo}, time.Now())
		default:
			r, err = m.Play(m.Line.Position().Moves()[0], time.Now())
		}
		if err != nil {
			return nil, err
		}
		if m, err = match.Next(undosMatch, catalog.Games(), m, r); err != nil {
			return nil, err
		}
		records = append(records, r)
	}
	// The rest are copies, since listing the moves of so large a board each time would be slow.
	for len(records) < match.MaxMoves {
		r := proto.CloneOf(records[len(records)-2])
		r.Sequence += 2
		records = append(records, r)
	}
	return records, nil
}
