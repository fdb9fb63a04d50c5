// Package pool shares the processors between searches, so that thinking never
// delays people's moves and nobody's long analysis starves another's short one.
package pool

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
)

// A Lane is a queue of its own for one kind of search.
type Lane int

// The lanes.
const (
	Moves Lane = iota // a machine's move, for which a player is waiting
	Study             // analyses, reviews and arenas
	lanes
)

// memory bounds the tables of all searches that have begun. It leaves room under
// 256 MB for those that the games share.
const memory = 224 << 20

// A Pool runs searches. A few of them are under way at once, one for each caller
// in each lane, and these take turns at the workers from pulse to pulse. Every
// queue is a channel, whose waiters go first come, first served.
type Pool struct {
	workers chan struct{}
	lanes   [lanes]chan struct{}

	callers keylock.Turnstile[caller]
	entered [lanes]atomic.Int32 // searches that are under way, or next for their caller
}

type caller struct {
	name string
	lane Lane
}

// NewPool returns a pool that keeps at most so many processors busy.
func NewPool(workers int) *Pool {
	p := &Pool{workers: make(chan struct{}, workers)}
	for i := range p.lanes {
		p.lanes[i] = make(chan struct{}, memory/engine.SearchMemory/lanes)
	}
	return p
}

// Run calls search when it is the named caller's turn, with a pulse that shares
// the worker and fails once ctx ends. It returns how long search held a worker.
func (p *Pool) Run(ctx context.Context, lane Lane, name string, search func(engine.Pulse) error) (time.Duration, error) {
	leave, err := p.callers.Enter(ctx, caller{name, lane})
	if err != nil {
		return 0, err
	}
	defer leave()
	p.entered[lane].Add(1)
	defer p.entered[lane].Add(-1)
	for _, gate := range []chan struct{}{p.lanes[lane], p.workers} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-ctx.Done():
			return 0, context.Cause(ctx)
		}
	}

	var held time.Duration
	since := time.Now()
	err = search(func() error {
		held += time.Since(since)
		<-p.workers
		p.workers <- struct{}{} // behind the others under way, a pulse each
		runtime.Gosched()       // on one core, this is the only way to let calls in soon
		since = time.Now()
		return context.Cause(ctx)
	})
	return held + time.Since(since), err
}

// Crowded reports whether a caller is waiting for a place in the lane, so that a
// search that could stop early should.
func (p *Pool) Crowded(lane Lane) bool { return int(p.entered[lane].Load()) > cap(p.lanes[lane]) }
