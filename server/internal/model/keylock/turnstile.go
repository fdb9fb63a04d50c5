// Package keylock lets goroutines through one at a time for each key, in the
// order in which they came.
package keylock

import (
	"context"
	"sync"
)

// A Turnstile remembers a key only while someone holds it or waits for it. The zero
// Turnstile is ready for use.
type Turnstile[K comparable] struct {
	mu     sync.Mutex
	queues map[K]*queue
}

type queue struct {
	head    chan struct{}
	members int
}

// Enter waits for the key, or until ctx ends. The caller must call leave.
func (t *Turnstile[K]) Enter(ctx context.Context, key K) (leave func(), err error) {
	q := t.join(key)
	select {
	case q.head <- struct{}{}:
		return func() { <-q.head; t.quit(key, q) }, nil
	case <-ctx.Done():
		t.quit(key, q)
		return nil, context.Cause(ctx)
	}
}

// Len returns how many hold the key or wait for it.
func (t *Turnstile[K]) Len(key K) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if q := t.queues[key]; q != nil {
		return q.members
	}
	return 0
}

func (t *Turnstile[K]) join(key K) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.queues == nil {
		t.queues = map[K]*queue{}
	}
	if t.queues[key] == nil {
		t.queues[key] = &queue{head: make(chan struct{}, 1)}
	}
	t.queues[key].members++
	return t.queues[key]
}

func (t *Turnstile[K]) quit(key K, q *queue) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if q.members--; q.members == 0 {
		delete(t.queues, key)
	}
}
