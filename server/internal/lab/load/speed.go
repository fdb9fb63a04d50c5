package main

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
)

const connections = 256

func (b *bench) moves(ctx context.Context) (err error) {
	b.ratios, err = b.compareThroughput(ctx, "2048", new2048)
	return err
}

// listedMoves is harder work: short matches, and each event lists the legal moves.
func (b *bench) listedMoves(ctx context.Context) error {
	_, err := b.compareThroughput(ctx, "Alak with legal moves", &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", IncludeLegalMoves: true})
	return err
}

// ratios are gamesd's moves a second over the rate of each baseline.
type ratios struct{ hollow, echo float64 }

func (b *bench) compareThroughput(ctx context.Context, name string, request *gamesv1.CreateMatchRequest) (over ratios, err error) {
	err = b.withComparison(ctx, connections, request, func(c comparison) error {
		var moves, hollow, echoes throughput
		if err := b.alternate(c.gamesd.throughput(&moves), c.hollow.throughput(&hollow), c.echo.throughput(&echoes)); err != nil {
			return err
		}
		over = ratios{moves.rate() / hollow.rate(), moves.rate() / echoes.rate()}
		b.addRow("durable moves a second, "+name, "%.0f", moves.rate())
		b.addRow("  over the hollow server's", "%.2f (%.0f a second)", over.hollow, hollow.rate())
		b.addRow("  over echoes", "%.2f (%.0f a second, %d bytes out, %d back)", over.echo, echoes.rate(), c.traffic.requestSize(), c.traffic.replySize())
		return c.gamesd.turn(func() error {
			records, recordsErr := c.gamesd.metric("gamesd_journal_records_total")
			size, sizeErr := c.gamesd.metric("gamesd_journal_bytes_total")
			b.addRow("  journal bytes a record", "%.0f", size/records)
			return errors.Join(recordsErr, sizeErr)
		})
	})
	return over, err
}

// alone is compared with the quickest fsync there is, which is the kind that the
// journal makes: of data alone, in space that the file has already.
func (b *bench) alone(ctx context.Context) error {
	inPlace, inPlaceErr := fsyncs(ctx, filepath.Join(b.dir, "in-place"), paddedSize)
	growing, growingErr := fsyncs(ctx, filepath.Join(b.dir, "growing"), 0)
	if err := errors.Join(inPlaceErr, growingErr); err != nil {
		return err
	}
	var moves, hollow, syncing, echoes, quick, plain samples
	err := b.withComparison(ctx, 1, new2048, func(c comparison) error {
		server, err := b.startHollow(ctx, c.traffic.replies, "-hollow-sync", filepath.Join(b.dir, "hollow"))
		if err != nil {
			return err
		}
		defer server.stop()
		p, err := newPlayer(ctx, server.addr, new2048)
		if err != nil {
			return err
		}
		return b.alternate(
			c.gamesd.latency(&moves),
			func(d time.Duration) error { return contender{server, []step{p.move}}.latency(&syncing)(d / 4) },
			func(d time.Duration) error { return c.hollow.latency(&hollow)(d / 8) },
			func(d time.Duration) error { return c.echo.latency(&echoes)(d / 8) },
			func(d time.Duration) error { return quick.collect(inPlace, d/8, 0) },
			func(d time.Duration) error { return plain.collect(growing, d/8, 0) })
	})
	if err != nil {
		return err
	}
	addRatio := func(name string, fsyncs, trips samples) {
		b.addRow(name, "%.2f (%v + %v)", float64(moves.median())/float64(fsyncs.median()+trips.median()), fsyncs.median(), trips.median())
	}
	b.addRow("one player alone, median", "%v", moves.median())
	addRatio("  over one fsync plus one hollow move", quick, hollow)
	addRatio("  if that fsync grows its file", plain, hollow)
	addRatio("  over one fsync plus one echo", quick, echoes)
	b.addRow("  over a hollow move that makes the fsync", "%.2f (%v)", float64(moves.median())/float64(syncing.median()), syncing.median())
	return nil
}

// paddedSize is more than a figure's fsyncs fill.
const paddedSize = 8 << 20

// fsyncs returns a step that makes one more small write durable, in a new file that
// starts with so many bytes.
func fsyncs(ctx context.Context, path string, size int) (step, error) {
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
