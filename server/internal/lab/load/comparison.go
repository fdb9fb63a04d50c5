package main

import (
	"context"
	"errors"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A comparison is gamesd and its two baselines, with as many callers each.
type comparison struct {
	gamesd, hollow, echo contender
	traffic              traffic
}

// A contender is a server and its callers. The server is suspended outside its turns,
// so that its background work slows nobody but itself.
type contender struct {
	*process
	steps []step
}

func (c contender) turn(measure func() error) error {
	if err := c.resume(); err != nil {
		return err
	}
	return errors.Join(measure(), c.suspend())
}

// throughput returns a turn in which all the callers run at once.
func (c contender) throughput(into *throughput) func(time.Duration) error {
	return func(d time.Duration) error {
		return c.turn(func() error { return into.run(c.steps, d) })
	}
}

// latency returns a turn in which one caller's round trips are timed.
func (c contender) latency(into *samples) func(time.Duration) error {
	return func(d time.Duration) error {
		return c.turn(func() error { return into.collect(c.steps[0], d, 0) })
	}
}

func (b *bench) withComparison(ctx context.Context, count int, request *gamesv1.CreateMatchRequest, measure func(comparison) error) (err error) {
	var c comparison
	if c.gamesd.process, err = b.startUnlimited(ctx, ""); err != nil {
		return err
	}
	defer c.gamesd.stop()
	if c.traffic, err = recordTraffic(ctx, c.gamesd.addr, request); err != nil {
		return err
	}
	if c.hollow.process, err = b.startHollow(ctx, c.traffic.replies); err != nil {
		return err
	}
	defer c.hollow.stop()
	for _, server := range []*contender{&c.gamesd, &c.hollow} {
		if server.steps, err = newPlayers(ctx, server.addr, count, request); err != nil {
			return err
		}
	}
	if c.echo.process, c.echo.steps, err = startEcho(ctx, count, c.traffic); err != nil {
		return err
	}
	defer c.echo.stop()

	// A turn each warms them up, and leaves them suspended.
	for _, server := range []contender{c.gamesd, c.hollow, c.echo} {
		if err := server.throughput(new(throughput))(b.duration / rounds); err != nil {
			return err
		}
	}
	return measure(c)
}
