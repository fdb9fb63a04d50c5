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

// A Class is a queue of its own for one kind of search.
type Class int

// The lanes.
const (
	Moves    Class = iota // a machine's move, for which a player is waiting
	Analyses              // analyses, reviews and arenas
	classCount
)

// maxMemory bounds the tables of all searches that have begun. It leaves room under
// 256 MB for those that the games share.
const maxMemory = 224 << 20

// A Pool runs searches. A few of them are under way at once, one for each caller
// in each lane, and these take turns at the workers from pulse to pulse. Every
// queue is a channel, whose waiters go first come, first served.
type Pool struct {
	workers chan struct{}
	slots   [classCount]chan struct{}

	callers  keylock.Map[caller]
	admitted [classCount]atomic.Int32 // searches that are under way, or next for their caller
}

type caller struct {
	name  string
	class Class
}

// New returns a pool that keeps at most so many processors busy.
func New(workers int) *Pool {
	p := &Pool{workers: make(chan struct{}, workers)}
	for i := range p.slots {
		p.slots[i] = make(chan struct{}, maxMemory/engine.SearchMemory/classCount)
	}
	return p
}

// Run calls search when it is the named caller's turn, with a pulse that shares
// the worker and fails once ctx ends. It returns how long search held a worker.
func (p *Pool) Run(ctx context.Context, class Class, name string, search func(engine.Pulse) error) (time.Duration, error) {
	unlock, err := p.callers.Lock(ctx, caller{name, class})
	if err != nil {
		return 0, err
	}
	defer unlock()
	p.admitted[class].Add(1)
	defer p.admitted[class].Add(-1)
	for _, semaphore := range []chan struct{}{p.slots[class], p.workers} {
		select {
		case semaphore <- struct{}{}:
			defer func() { <-semaphore }()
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

// HasWaiters reports whether a caller is waiting for a place in the lane, so that a
// search that could stop early should.
func (p *Pool) HasWaiters(class Class) bool {
	return int(p.admitted[class].Load()) > cap(p.slots[class])
}
