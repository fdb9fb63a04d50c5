// Package pool shares the CPUs between searches, so that searching never delays
// people's moves, and nobody's long analysis starves another's short one.
package pool

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
)

// A Class is a kind of search, which has a queue of its own.
type Class int

// The classes.
const (
	Moves    Class = iota // a machine's move, for which a player is waiting
	Analyses              // analyses, reviews and arenas
	classCount
)

// maxMemory bounds the transposition tables of all searches that have begun. It
// leaves room under 256 MB for the tables that searches share.
const maxMemory = 224 << 20

// A Pool runs searches. As many as fit in memory are under way at once, at most one
// for each caller in each class. They share the workers round-robin, changing over
// whenever one calls its engine.Pulse. Every queue is first come, first served.
type Pool struct {
	workers chan struct{}             // a semaphore of the searches that are using a CPU
	slots   [classCount]chan struct{} // semaphores of the searches that are under way

	callers  keylock.Map[caller]
	admitted [classCount]atomic.Int32 // searches that have a slot, or wait only for one
}

type caller struct {
	name  string
	class Class
}

// New returns a pool that keeps at most so many CPUs busy.
func New(workers int) *Pool {
	p := &Pool{workers: make(chan struct{}, workers)}
	for i := range p.slots {
		p.slots[i] = make(chan struct{}, maxMemory/engine.SearchMemory/classCount)
	}
	return p
}

// Run calls search when it is the named caller's turn, with a pulse that yields the
// worker and fails once ctx ends. It returns how long search held a worker.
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
		p.workers <- struct{}{} // queues behind the other searches under way
		runtime.Gosched()       // on one CPU, nothing else lets RPC handlers run soon
		since = time.Now()
		return context.Cause(ctx)
	})
	return held + time.Since(since), err
}

// HasWaiters reports whether a search of the class is waiting for a slot, so that
// one that could stop early should.
func (p *Pool) HasWaiters(class Class) bool {
	return int(p.admitted[class].Load()) > cap(p.slots[class])
}
