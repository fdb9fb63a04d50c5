package sandbox

import (
	"context"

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
