package main

import (
	"context"
	"os/exec"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/server/internal/lab/pgserver"
)

func (b *bench) servers(ctx context.Context) error {
	const name = "`best`'s replies a second, two servers of one core each"
	if _, err := exec.LookPath("taskset"); err != nil || runtime.NumCPU() < 2 {
		b.addRow(name, "not measured: it needs taskset and two cores")
		return nil
	}
	return b.withPostgres(ctx, name, func(db *pgserver.Server, _ string) error {
		one, err := b.bestReplies(ctx, db, 1)
		if err != nil {
			return err
		}
		two, err := b.bestReplies(ctx, db, 2)
		b.addRow(name, "%.1f", two)
		b.addRow("  over those of one", "%.2f (%.1f a second)", two/one, one)
		return err
	})
}

// bestReplies has people open against Diamantes' best over and over, always on the same board, and
// returns the replies a second once those have begun to come.
func (b *bench) bestReplies(ctx context.Context, db *pgserver.Server, servers int) (rate float64, err error) {
	const people, warmUp, counted = 60, 12, 72
	database, err := db.CreateDatabase(ctx)
	if err != nil {
		return 0, err
	}
	var addrs []string
	for core := range servers {
		server, err := start(ctx, "taskset", append([]string{"--cpu-list", strconv.Itoa(core), b.gamesd}, storeFlags(db, database)...)...)
		if err != nil {
			return 0, err
		}
		defer server.stop()
		addrs = append(addrs, server.addr)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	playing, ctx := errgroup.WithContext(ctx)
	replies := make(chan time.Time)
	for i := range people {
		playing.Go(func() error { return openRepeatedly(ctx, addrs[i%servers], replies) })
	}
	var times []time.Time
	for len(times) < warmUp+counted {
		select {
		case at := <-replies:
			times = append(times, at)
		case <-ctx.Done():
			return 0, playing.Wait()
		}
	}
	cancel()
	_ = playing.Wait() // they end with the context
	return counted / times[len(times)-1].Sub(times[warmUp-1]).Seconds(), nil
}

func openRepeatedly(ctx context.Context, addr string, replies chan<- time.Time) error {
	a, err := register(ctx, addr)
	for err == nil {
		var id string
		if id, err = open(a, "best", 1); err != nil {
			break
		}
		if err = awaitTurn(a, id); err != nil {
			break
		}
		select {
		case replies <- time.Now():
			err = a.abandon(id)
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}
