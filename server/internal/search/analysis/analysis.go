// Package analysis runs the searches that callers ask for: it chooses moves, analyzes
// positions, reviews games and runs arenas, all through the pool.
package analysis

import (
	"context"
	"errors"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// MaxTime is the longest that one analysis may take.
const MaxTime = 10 * time.Second

// contendedTime is the longest that an analysis takes while another waits for its slot.
const contendedTime = time.Second

// errBudgetSpent stops a search that has used up its budget.
var errBudgetSpent = errors.New("the search has had its time")

// An Analyzer runs searches, each as the work of its context's caller.
type Analyzer struct{ Pool *pool.Pool }

// Choose returns a machine's move.
func (a Analyzer) Choose(ctx context.Context, line engine.Line, level engine.Level, seed engine.Seed) (move engine.Move, err error) {
	if line.Status().Over() {
		return nil, errOver
	}
	_, err = a.Pool.Run(ctx, pool.ForLevel(level), func(yield engine.Yield) (err error) {
		move, err = line.Game().Machine(level)(line, seed.Machine(1), yield)
		return err
	})
	return move, err
}

var errOver = refusal.MatchOver.Because("the game is over in that position, so there is no move to weigh")

// Analyze evaluates every move, in at most the given time from when it begins.
func (a Analyzer) Analyze(ctx context.Context, line engine.Line, limit time.Duration) ([]engine.Evaluation, error) {
	switch {
	case limit > MaxTime:
		return nil, refusal.LimitExceeded.Because("%v is too long: the limit is %v for one analysis", limit, MaxTime)
	case limit <= 0:
		return nil, refusal.InvalidRequest.Because("an analysis cannot take %v: give it some time, up to %v", limit, MaxTime)
	case line.Status().Over():
		return nil, errOver
	}
	var began time.Time
	var evaluations []engine.Evaluation
	err := a.run(ctx, func(yield engine.Yield) {
		evaluations = line.Game().Analyze(line, func() error {
			if began.IsZero() {
				began = time.Now()
			}
			if spent := time.Since(began); spent >= limit || spent >= contendedTime && a.Pool.HasWaiters(pool.Analyses) {
				return errBudgetSpent
			}
			return yield()
		})
	})
	return evaluations, err
}

// run runs an analysis in the pool. An analysis reports no error of its yield, so this does.
func (a Analyzer) run(ctx context.Context, search func(engine.Yield)) error {
	_, err := a.Pool.Run(ctx, pool.Analyses, func(yield engine.Yield) error {
		search(yield)
		return context.Cause(ctx)
	})
	return err
}
