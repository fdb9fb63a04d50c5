package main

import (
	"context"
	"errors"
	"os"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/disk"
)

const connections = 256

func (b *bench) moves(ctx context.Context) (err error) {
	b.ratio, err = b.throughput(ctx, "2048", puzzle)
	b.judge("  moves over echoes", "at least 0.6", b.ratio >= 0.6, "%.2f", b.ratio)
	return err
}

// listedMoves is harder work: short matches, and each event lists the legal moves.
func (b *bench) listedMoves(ctx context.Context) error {
	ratio, err := b.throughput(ctx, "Alak with legal moves", &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", IncludeLegalMoves: true})
	b.note("  moves over echoes", "%.2f", ratio)
	return err
}

// A rivalry is players of a gamesd, and as many callers of an echo whose messages
// are as large.
type rivalry struct {
	gamesd, echo  *process
	moves, echoes []step
	sizes         traffic
}

func (b *bench) withRivalry(ctx context.Context, count int, wish *gamesv1.CreateMatchRequest, measure func(rivalry) error) (err error) {
	var r rivalry
	if r.gamesd, err = b.startGamesd(ctx, ""); err != nil {
		return err
	}
	defer r.gamesd.stop()
	players, err := many(count, func(int) (*player, error) { return newPlayer(ctx, r.gamesd.addr, wish) })
	if err != nil {
		return err
	}
	for _, p := range players {
		r.moves = append(r.moves, p.move)
	}
	if r.sizes, err = players[0].weigh(); err != nil {
		return err
	}
	if r.echo, r.echoes, err = startEcho(ctx, count, r.sizes); err != nil {
		return err
	}
	defer r.echo.stop()
	if err := errors.Join(new(tally).drive(r.moves, b.duration/rounds), new(tally).drive(r.echoes, b.duration/rounds)); err != nil {
		return err // that was to warm up
	}
	return measure(r)
}

func (b *bench) throughput(ctx context.Context, name string, wish *gamesv1.CreateMatchRequest) (ratio float64, err error) {
	var moves, echoes tally
	err = b.withRivalry(ctx, connections, wish, func(r rivalry) error {
		err := b.inTurns(
			func(d time.Duration) error { return moves.drive(r.moves, d) },
			func(d time.Duration) error { return echoes.drive(r.echoes, d) })
		records, recordsErr := r.gamesd.metric("gamesd_journal_records_total")
		frames, framesErr := r.gamesd.metric("gamesd_journal_frames_total")
		bytes, bytesErr := r.gamesd.metric("gamesd_journal_bytes_total")
		b.note("durable moves a second, "+name, "%.0f (%.0f records an fsync, %.0f bytes each)", moves.rate(), records/frames, bytes/records)
		b.note("  echoes a second", "%.0f (%d bytes out, %d back)", echoes.rate(), r.sizes.sent/r.sizes.moves, r.sizes.received/r.sizes.moves)
		return errors.Join(err, recordsErr, framesErr, bytesErr)
	})
	return moves.rate() / echoes.rate(), err
}

func (b *bench) alone(ctx context.Context) error {
	fsync, err := b.quickestFsync(ctx)
	if err != nil {
		return err
	}
	var moves, echoes, fsyncs samples
	err = b.withRivalry(ctx, 1, puzzle, func(r rivalry) error {
		return b.inTurns(
			func(d time.Duration) error { return moves.take(r.moves[0], d, 0) },
			func(d time.Duration) error { return echoes.take(r.echoes[0], d/4, 0) },
			func(d time.Duration) error { return fsyncs.take(fsync, d/4, 0) })
	})
	if err != nil {
		return err
	}
	times := float64(moves.median()) / float64(fsyncs.median()+echoes.median())
	b.note("one player alone, median", "%v (an fsync %v, an echo %v)", moves.median(), fsyncs.median(), echoes.median())
	b.judge("  over one fsync plus one echo", "at most 1.5", times <= 1.5, "%.2f", times)
	return nil
}

// quickestFsync returns a step that makes a small write durable as cheaply as the
// journal does: in space that the file has already, so that only data is synced.
func (b *bench) quickestFsync(ctx context.Context) (step, error) {
	const size, record = 1 << 20, 64
	path := b.dir + string(os.PathSeparator) + "fsync"
	if err := disk.Replace(disk.OS, path, make([]byte, size)); err != nil {
		return nil, err
	}
	file, err := disk.OS.Edit(path)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = file.Close() })
	var offset int64
	return func() error {
		offset = (offset + record) % size
		_, err := file.WriteAt(make([]byte, record), offset)
		return errors.Join(err, file.Sync())
	}, nil
}
