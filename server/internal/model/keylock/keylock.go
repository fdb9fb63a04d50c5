// Package keylock is a mutex for each key. Waiters get it in the order in which
// they came, and can be cancelled.
package keylock

import (
	"context"
	"sync"
)

// A Map remembers a key only while someone holds its lock or waits for it. The zero
// Map is ready for use.
type Map[K comparable] struct {
	// Holders is how many may hold one key's lock at once; 0 means 1.
	Holders int

	mu    sync.Mutex
	locks map[K]*lock
}

type lock struct {
	held chan struct{} // has an element for each holder
	refs int           // the holders and the waiters
}

// Lock waits for the key's lock, or until ctx ends. The caller must call unlock.
func (m *Map[K]) Lock(ctx context.Context, key K) (unlock func(), err error) {
	l := m.ref(key)
	select {
	case l.held <- struct{}{}:
		return func() { <-l.held; m.unref(key, l) }, nil
	case <-ctx.Done():
		m.unref(key, l)
		return nil, context.Cause(ctx)
	}
}

// Len returns how many hold the key's lock or wait for it.
func (m *Map[K]) Len(key K) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l := m.locks[key]; l != nil {
		return l.refs
	}
	return 0
}

func (m *Map[K]) ref(key K) *lock {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locks == nil {
		m.locks = map[K]*lock{}
	}
	if m.locks[key] == nil {
		m.locks[key] = &lock{held: make(chan struct{}, max(1, m.Holders))}
	}
	m.locks[key].refs++
	return m.locks[key]
}

func (m *Map[K]) unref(key K, l *lock) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l.refs--; l.refs == 0 {
		delete(m.locks, key)
	}
}
