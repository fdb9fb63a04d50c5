package main

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// A step is one round trip.
type step func() error

// window is fixed, as in package client, so that gRPC sends no pings to size it. The
// echo has the same at both ends.
const window = 1 << 20

// dial returns a connection that lasts as long as ctx.
func dial(ctx context.Context, addr string) (*grpc.ClientConn, error) {
	conn, err := grpc.NewClient("passthrough:///"+addr, grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithStaticStreamWindowSize(window), grpc.WithStaticConnWindowSize(window))
	if err == nil {
		context.AfterFunc(ctx, func() { _ = conn.Close() })
	}
	return conn, err
}

// parallel makes count things, a few hundred at a time.
func parallel[T any](count int, build func(i int) (T, error)) ([]T, error) {
	all := make([]T, count)
	var g errgroup.Group
	g.SetLimit(256)
	for i := range all {
		g.Go(func() (err error) {
			all[i], err = build(i)
			return err
		})
	}
	return all, g.Wait()
}

// A throughput is round trips and the time that they took together.
type throughput struct {
	count int64
	time  time.Duration
}

func (t *throughput) rate() float64 { return float64(t.count) / t.time.Seconds() }

// run repeats all the steps at once for a while.
func (t *throughput) run(steps []step, d time.Duration) error {
	var count atomic.Int64
	var g errgroup.Group
	began := time.Now()
	for _, s := range steps {
		g.Go(func() error {
			for time.Since(began) < d {
				if err := s(); err != nil {
					return err
				}
				count.Add(1)
			}
			return nil
		})
	}
	err := g.Wait()
	t.count, t.time = t.count+count.Load(), t.time+time.Since(began)
	return err
}

// samples are the times of single round trips.
type samples []time.Duration

// collect repeats a step for a while, with a pause after each.
func (s *samples) collect(do step, d, pause time.Duration) error {
	for end := time.Now().Add(d); time.Now().Before(end); {
		began := time.Now()
		if err := do(); err != nil {
			return err
		}
		took := time.Since(began)
		*s = append(*s, took)
		time.Sleep(pause - took)
	}
	return nil
}

func (s samples) median() time.Duration {
	return slices.Sorted(slices.Values(s))[len(s)/2].Round(time.Microsecond)
}

func (s samples) slowest() (d time.Duration) {
	for _, sample := range s {
		d = max(d, sample)
	}
	return d.Round(time.Microsecond)
}

// rounds is how often the things that are compared take turns, so that a noisy
// moment falls on them alike.
const rounds = 5

func (b *bench) alternate(parts ...func(d time.Duration) error) error {
	for range rounds {
		for _, part := range parts {
			if err := part(b.duration / rounds); err != nil {
				return err
			}
		}
	}
	return nil
}
