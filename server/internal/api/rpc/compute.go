package rpc

import (
	"context"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// compute does a short piece of work: at once if it is no more than a move, and otherwise in
// the pool, where it takes turns with other callers' work.
func (b *Backend) compute(ctx context.Context, heavy bool, work func() error) error {
	if !heavy {
		return work()
	}
	_, err := b.Pool.Run(ctx, pool.ShortTasks, func(engine.Pulse) error { return work() })
	return err
}
