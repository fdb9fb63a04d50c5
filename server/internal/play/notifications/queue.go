package notifications

import (
	"context"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const maxBehind = 1000

var errBehind = refusal.LimitExceeded.Because("the limit is %d matches with notifications that you have yet to read: open the stream again", maxBehind)

// A queue holds the newest summary of each match that has changed, in the order of their
// first changes. It has one reader.
type queue struct {
	wake chan struct{} // has an element if there has been a put since the reader last looked

	mu         sync.Mutex
	order      []match.ID
	newest     map[match.ID]match.Summary
	overflowed bool
}

func newQueue() *queue {
	return &queue{wake: make(chan struct{}, 1), newest: map[match.ID]match.Summary{}}
}

// put never blocks.
func (q *queue) put(m match.Summary) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch _, queued := q.newest[m.ID]; {
	case queued:
		q.newest[m.ID] = m
	case q.overflowed || len(q.order) == maxBehind:
		q.order, q.newest, q.overflowed = nil, nil, true
	default:
		q.order, q.newest[m.ID] = append(q.order, m.ID), m
	}
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// take waits for a summary. It fails for good once the queue has overflowed.
func (q *queue) take(ctx context.Context) (match.Summary, error) {
	for ctx.Err() == nil {
		if m, ok, err := q.poll(); ok || err != nil {
			return m, err
		}
		select {
		case <-q.wake:
		case <-ctx.Done():
		}
	}
	return match.Summary{}, context.Cause(ctx)
}

func (q *queue) poll() (m match.Summary, ok bool, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.overflowed {
		return m, false, errBehind
	}
	if ok = len(q.order) > 0; ok {
		m, q.order = q.newest[q.order[0]], q.order[1:]
		delete(q.newest, m.ID)
	}
	return m, ok, nil
}
