package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// history measures a server with a large store: 100,000 finished and 10,000 live matches
// among 1,000 players, all times scale.
func (b *bench) history(ctx context.Context, scale int) error {
	size := storeSize{players: 1000 * scale, live: 10_000 * scale}
	without, err := b.measureStartup(ctx, size)
	if err != nil {
		return err
	}
	size.finished = 100_000 * scale
	with, err := b.measureStartup(ctx, size)
	if err != nil {
		return err
	}
	name, each := fmt.Sprintf("start-up, %d finished and %d live", size.finished, size.live), (with.heap-without.heap)/float64(size.finished)
	b.addRow(name, "%v", with.warm.Round(time.Millisecond))
	b.addRow("  without a checkpoint", "%v, for %d records", with.cold.Round(time.Millisecond), with.records)
	b.addRow("  a move while one is built", "median %v, longest %v, of %d", with.duringCheckpoint.median(), with.duringCheckpoint.slowest(), len(with.duringCheckpoint))
	b.addRow("  memory per finished match", "%.0f bytes", each)
	return nil
}

type storeSize struct{ players, finished, live int }

type startup struct {
	records          int
	cold, warm       time.Duration
	heap             float64
	duringCheckpoint samples // moves made while the checkpoint was built
}

// measureStartup writes a store, and measures a server on it.
func (b *bench) measureStartup(ctx context.Context, p storeSize) (r startup, err error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(dir)
	records, err := p.write(datadir.JournalDir(dir))
	if err != nil {
		return r, err
	}
	server, r, err := b.startTwice(ctx, dir)
	if err != nil {
		return r, err
	}
	defer server.stop()
	r.records = records
	if r.heap, err = server.heap(); err != nil || p.finished == 0 {
		return r, err
	}
	return r, checkFinishedMatch(ctx, server.addr)
}

// startTwice starts a server on a store twice: the first time it must read the whole
// journal, and leaves a checkpoint for the second. The caller must stop the second.
func (b *bench) startTwice(ctx context.Context, dir string) (server *process, r startup, err error) {
	if server, err = b.startUnlimited(ctx, dir); err != nil {
		return nil, r, err
	}
	r.cold = server.startup
	// Without this wait the second server would build the checkpoint, and the copy of
	// its state that it holds meanwhile would be measured too.
	r.duringCheckpoint, err = playUntilCheckpoint(ctx, server)
	if server.stop(); err != nil {
		return nil, r, err
	}
	if server, err = b.startUnlimited(ctx, dir); err != nil {
		return nil, r, err
	}
	r.warm = server.startup
	return server, r, nil
}

// playUntilCheckpoint times one player's moves while the server builds a checkpoint.
func playUntilCheckpoint(ctx context.Context, server *process) (moves samples, err error) {
	p, err := newPlayer(ctx, server.addr, new2048)
	for checkpoints := 0.0; checkpoints == 0 && err == nil; {
		if err = moves.collect(p.move, 200*time.Millisecond, 10*time.Millisecond); err == nil {
			checkpoints, err = server.metric("gamesd_journal_checkpoints_total")
		}
	}
	return moves, err
}

// checkFinishedMatch checks that a finished match can still be listed, exported and
// reviewed.
func checkFinishedMatch(ctx context.Context, addr string) error {
	conn, err := dial(ctx, addr)
	if err != nil {
		return err
	}
	a := signIn(ctx, conn, historyPlayer(0))
	list, err := a.ListMatches(a.ctx, &gamesv1.ListMatchesRequest{})
	if err != nil {
		return err
	}
	oldest := list.GetMatches()[len(list.GetMatches())-1]
	if oldest.GetOutcome() == nil {
		return errors.New("no finished match is listed")
	}
	_, exportErr := a.ExportMatch(ctx, &gamesv1.ExportMatchRequest{MatchId: oldest.GetId()})
	review, err := gamesv1.NewAnalysisServiceClient(conn).ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: oldest.GetId()})
	if err == nil {
		_, err = review.Recv()
	}
	return errors.Join(exportErr, err)
}

// historyPlayer is a player's name, and their token too.
func historyPlayer(i int) string { return fmt.Sprintf("player-%010d", i) }

func addHistoryPlayer(builder *journal.Builder, i int) error {
	hash := players.HashToken(historyPlayer(i))
	data, err := proto.Marshal(&stored.Player{Name: historyPlayer(i), TokenHash: hash[:]})
	return errors.Join(err, builder.Add(players.Key(historyPlayer(i)), data))
}

// write builds the journal, and returns its number of records. Each player and the
// next replay one game of Diamantes, as often as it takes, to its end or half way.
func (p storeSize) write(dir string) (records int, err error) {
	builder, err := journal.NewBuilder(disk.OS, dir)
	if err != nil {
		return 0, err
	}
	add := func(key string, all ...[]byte) {
		for _, data := range all {
			records++
			err = errors.Join(err, builder.Add(key, data))
		}
	}
	games := make([][][]byte, p.players)
	for i := range games {
		game, gameErr := randomMatch(historyPlayer(i), historyPlayer((i+1)%p.players))
		games[i], err = game, errors.Join(err, addHistoryPlayer(builder, i), gameErr)
		records++
	}
	for i := 0; i < p.finished+p.live && err == nil; i++ {
		game := games[i%p.players]
		if i >= p.finished {
			game = game[:len(game)/2]
		}
		id, _ := match.NewID(nil, "", "", i)
		add(id.Key(), game...)
	}
	if err := errors.Join(err, builder.Close()); err != nil {
		return 0, err
	}
	return records, journal.Install(disk.OS, dir)
}

// randomMatch returns the records of a random game on the default board.
func randomMatch(creator, opponent string) (records [][]byte, err error) {
	request := match.CreateRequest{Creator: creator, Game: "diamantes", Opponent: match.Anyone}
	plan, err := request.Plan(catalog.Games(), nil)
	if err != nil {
		return nil, err
	}
	var m *match.Match
	for m == nil || !m.Over() {
		var r *stored.Match
		switch {
		case m == nil:
			r, err = match.Create(plan, 0, time.Now())
		case m.Waiting():
			r, err = m.Join(opponent, time.Now())
		default:
			moves := m.Line.Position().Moves()
			r, err = m.Play(moves[rand.N(len(moves))], time.Now())
		}
		if err != nil {
			return nil, err
		}
		data, err := proto.Marshal(r)
		if err != nil {
			return nil, err
		}
		if m, err = match.Next(0, catalog.Games(), m, r); err != nil {
			return nil, err
		}
		records = append(records, data)
	}
	return records, nil
}
