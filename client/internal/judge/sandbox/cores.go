package sandbox

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// OnCores calls work in n goroutines, and returns the first error. Where the system allows it,
// each keeps to one core with the programs that it starts, and has that to itself if there are enough.
func OnCores(ctx context.Context, n int, work func(context.Context) error) error {
	workers, ctx := errgroup.WithContext(ctx)
	for i := range n {
		workers.Go(func() error {
			defer bindToCore(i)()
			return work(ctx)
		})
	}
	return workers.Wait()
}

// Each calls work for 0 to n-1, in as many goroutines as [OnCores] would.
func Each(ctx context.Context, cores, n int, work func(ctx context.Context, i int) error) error {
	var next atomic.Int64
	return OnCores(ctx, min(cores, n), func(ctx context.Context) error {
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			if err := work(ctx, i); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}
