// Package keylock lets goroutines through one at a time for each key, in the
// order in which they came.
package keylock

import (
	"context"
	"sync"
)

// A Map remembers a key only while someone holds it or waits for it. The zero
// Turnstile is ready for use.
type Map[K comparable] struct {
	mu     sync.Mutex
	queues map[K]*queue
}

type queue struct {
	held  chan struct{}
	users int
}

// Lock waits for the key, or until ctx ends. The caller must call leave.
func (t *Map[K]) Lock(ctx context.Context, key K) (unlock func(), err error) {
	q := t.join(key)
	select {
	case q.held <- struct{}{}:
		return func() { <-q.held; t.quit(key, q) }, nil
	case <-ctx.Done():
		t.quit(key, q)
		return nil, context.Cause(ctx)
	}
}

// Len returns how many hold the key or wait for it.
func (t *Map[K]) Len(key K) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if q := t.queues[key]; q != nil {
		return q.users
	}
	return 0
}

func (t *Map[K]) join(key K) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.queues == nil {
		t.queues = map[K]*queue{}
	}
	if t.queues[key] == nil {
		t.queues[key] = &queue{held: make(chan struct{}, 1)}
	}
	t.queues[key].users++
	return t.queues[key]
}

func (t *Map[K]) quit(key K, q *queue) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if q.users--; q.users == 0 {
		delete(t.queues, key)
	}
}
