// Package pool shares the CPUs between all work that takes much longer than a move:
// searches, replays and the like. It leaves a CPU for people's moves, and lets no
// caller's work, and no class of it, starve another.
package pool

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
)

// timeSlice is how long work may keep a worker before a yield gives it up.
const timeSlice = 500 * time.Microsecond

// hashRest is how many times as long as a hash took the next one waits.
const hashRest = 3

// A Pool runs work. Of each class only so much is under way at once, and at most one
// piece for each caller. The classes share the workers round-robin, as do the pieces
// within a class. Every queue is first come, first served.
type Pool struct {
	workers semaphore
	classes [classCount]classQueue
	callers keylock.Map[callerInClass]

	nextHash time.Time // whoever has the one slot for hashes may use it
}

type classQueue struct {
	slots    semaphore    // the work that is under way
	turns    semaphore    // of that, what has a worker or is next for one
	present  atomic.Int32 // all the work in the class
	admitted atomic.Int32 // what has a slot, or waits only for one
}

type callerInClass struct {
	name  string
	class Class
}

type callerKey struct{}

// WithCaller returns a context whose work counts as the named caller's.
func WithCaller(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, callerKey{}, name)
}

// New returns a pool that keeps at most so many CPUs busy.
func New(workers int) *Pool {
	p := &Pool{workers: make(semaphore, workers)}
	for class := range p.classes {
		p.classes[class].slots, p.classes[class].turns = make(semaphore, slots[class]), make(semaphore, workers)
	}
	return p
}

// Run calls work when it is the turn of ctx's caller, with a yield that yields the worker
// and fails once ctx ends. The yield is cheap enough to call for each move. Work must not
// call Run, nor wait for anything else. Run returns how long work held a worker.
func (p *Pool) Run(ctx context.Context, class Class, work func(engine.Yield) error) (time.Duration, error) {
	return p.RunAfter(ctx, class, func() error { return nil }, work)
}

// RunShort does work that needs no yield: at once if it is no more than a move, and as one of
// the ShortTasks if it is heavy.
func (p *Pool) RunShort(ctx context.Context, heavy bool, work func() error) error {
	if !heavy {
		return work()
	}
	_, err := p.Run(ctx, ShortTasks, func(engine.Yield) error { return work() })
	return err
}

// RunHash makes a password's hash, which takes tens of milliseconds and cannot yield. One is made at a
// time, with a rest after it, so that however many are waiting they take a quarter of one worker.
// BenchmarkMovesWhileGuessing in package server shows what is left for others.
func (p *Pool) RunHash(ctx context.Context, hash func()) error {
	rest := func() error {
		select {
		case <-time.After(time.Until(p.nextHash)):
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	_, err := p.RunAfter(ctx, hashes, rest, func(engine.Yield) error {
		began := time.Now()
		hash()
		p.nextHash = time.Now().Add(hashRest * time.Since(began))
		return nil
	})
	return err
}

// RunAfter is Run for work that needs something read first. It calls read once the work
// has a slot, and without holding a worker.
func (p *Pool) RunAfter(ctx context.Context, class Class, read func() error, work func(engine.Yield) error) (time.Duration, error) {
	q := &p.classes[class]
	q.present.Add(1)
	defer q.present.Add(-1)
	name, _ := ctx.Value(callerKey{}).(string)
	unlock, err := p.callers.Lock(ctx, callerInClass{name, class})
	if err != nil {
		return 0, err
	}
	defer unlock()
	q.admitted.Add(1)
	defer q.admitted.Add(-1)
	select {
	case q.slots <- struct{}{}:
		defer q.slots.release()
	case <-ctx.Done():
		return 0, context.Cause(ctx)
	}
	if err := read(); err != nil {
		return 0, err
	}
	return p.onWorker(ctx, q, work)
}

// onWorker runs work that has a slot. The waits here are a few time slices long, so they
// need no cancelling.
func (p *Pool) onWorker(ctx context.Context, q *classQueue, work func(engine.Yield) error) (time.Duration, error) {
	var held time.Duration
	var since time.Time
	acquire := func() { q.turns.acquire(); p.workers.acquire(); since = time.Now() }
	release := func() { p.workers.release(); q.turns.release() }
	acquire()
	defer release()
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	err := work(func() error {
		if ran := time.Since(since); ran >= timeSlice {
			held += ran
			release()
			runtime.Gosched() // on one CPU, nothing else lets RPC handlers run soon
			acquire()
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return nil
	})
	return held + time.Since(since), err
}

// HasWaiters reports whether work of the class is waiting for a slot, so that work that
// could stop early should.
func (p *Pool) HasWaiters(class Class) bool {
	return int(p.classes[class].admitted.Load()) > slots[class]
}

// Searches returns how many machines' moves and analyses are under way or waiting.
func (p *Pool) Searches() int {
	return int(p.classes[CheapMoves].present.Load() + p.classes[BestMoves].present.Load() + p.classes[Analyses].present.Load())
}

// A semaphore has an element for each holder.
type semaphore chan struct{}

func (s semaphore) acquire() { s <- struct{}{} }
func (s semaphore) release() { <-s }
