package main

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

const connections = 256

func (b *bench) moves(ctx context.Context) (err error) {
	b.ratio, err = b.compareThroughput(ctx, "2048", new2048)
	b.addRowWithGoal("  moves over echoes", "at least 0.6", b.ratio >= 0.6, "%.2f", b.ratio)
	return err
}

// listedMoves is harder work: short matches, and each event lists the legal moves.
func (b *bench) listedMoves(ctx context.Context) error {
	ratio, err := b.compareThroughput(ctx, "Alak with legal moves", &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", IncludeLegalMoves: true})
	b.addRow("  moves over echoes", "%.2f", ratio)
	return err
}

// A comparison holds the players of a gamesd, and as many callers of an echo whose messages
// are as large.
type comparison struct {
	gamesd, echo  *process
	moves, echoes []step
	sizes         traffic
}

func (b *bench) withComparison(ctx context.Context, count int, request *gamesv1.CreateMatchRequest, measure func(comparison) error) (err error) {
	var r comparison
	if r.gamesd, err = b.startGamesd(ctx, ""); err != nil {
		return err
	}
	defer r.gamesd.stop()
	players, err := parallel(count, func(int) (*player, error) { return newPlayer(ctx, r.gamesd.addr, request) })
	if err != nil {
		return err
	}
	for _, p := range players {
		r.moves = append(r.moves, p.move)
	}
	if r.sizes, err = players[0].measureTraffic(); err != nil {
		return err
	}
	if r.echo, r.echoes, err = startEcho(ctx, count, r.sizes); err != nil {
		return err
	}
	defer r.echo.stop()
	if err := errors.Join(new(throughput).run(r.moves, b.duration/rounds), new(throughput).run(r.echoes, b.duration/rounds)); err != nil {
		return err // that was to warm up
	}
	return measure(r)
}

func (b *bench) compareThroughput(ctx context.Context, name string, request *gamesv1.CreateMatchRequest) (ratio float64, err error) {
	var moves, echoes throughput
	err = b.withComparison(ctx, connections, request, func(r comparison) error {
		err := b.alternate(
			func(d time.Duration) error { return moves.run(r.moves, d) },
			func(d time.Duration) error { return echoes.run(r.echoes, d) })
		b.addRow("durable moves a second, "+name, "%.0f", moves.rate())
		b.addRow("  echoes a second", "%.0f (%d bytes out, %d back)", echoes.rate(), r.sizes.sent/r.sizes.moves, r.sizes.received/r.sizes.moves)
		records, recordsErr := r.gamesd.metric("gamesd_journal_records_total")
		size, sizeErr := r.gamesd.metric("gamesd_journal_bytes_total")
		b.addRow("  journal bytes a record", "%.0f", size/records)
		return errors.Join(err, recordsErr, sizeErr)
	})
	return moves.rate() / echoes.rate(), err
}

// alone is judged against the quickest fsync there is, which is the kind that the
// journal makes: of data alone, in space that the file has already.
func (b *bench) alone(ctx context.Context) error {
	inPlace, inPlaceErr := b.fsyncs(ctx, "in-place", 8<<20)
	growing, growingErr := b.fsyncs(ctx, "growing", 0)
	if err := errors.Join(inPlaceErr, growingErr); err != nil {
		return err
	}
	var moves, echoes, quick, plain samples
	err := b.withComparison(ctx, 1, new2048, func(r comparison) error {
		return b.alternate(
			func(d time.Duration) error { return moves.collect(r.moves[0], d, 0) },
			func(d time.Duration) error { return echoes.collect(r.echoes[0], d/8, 0) },
			func(d time.Duration) error { return quick.collect(inPlace, d/8, 0) },
			func(d time.Duration) error { return plain.collect(growing, d/8, 0) })
	})
	if err != nil {
		return err
	}
	over := func(fsyncs samples) float64 {
		return float64(moves.median()) / float64(fsyncs.median()+echoes.median())
	}
	b.addRow("one player alone, median", "%v (an echo %v)", moves.median(), echoes.median())
	b.addRowWithGoal("  over one fsync plus one echo", "at most 1.5", over(quick) <= 1.5, "%.2f (an fsync %v)", over(quick), quick.median())
	b.addRow("  if that fsync grows its file", "%.2f (an fsync %v)", over(plain), plain.median())
	return nil
}

// fsyncs returns a step that makes one more small write durable, in a new file that
// starts with so many bytes.
func (b *bench) fsyncs(ctx context.Context, name string, size int) (step, error) {
	path := filepath.Join(b.dir, name)
	if err := disk.Replace(disk.OS, path, make([]byte, size)); err != nil {
		return nil, err
	}
	file, err := disk.OS.OpenWrite(path)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = file.Close() })
	record, offset := bytes.Repeat([]byte("move"), 16), int64(0)
	return func() error {
		n, err := file.WriteAt(record, offset)
		offset += int64(n)
		return errors.Join(err, file.Sync())
	}, nil
}
