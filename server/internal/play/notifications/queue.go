package notifications

import (
	"context"
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const maxBehind = 1000

var errBehind = refusal.LimitExceeded.Because("the limit is %d matches with notifications that you have yet to read: open the stream again", maxBehind)

// A queue holds the newest summary of each match that has changed, in the order of their
// first changes, and each kind of other news once. It has one reader.
type queue struct {
	wake chan struct{} // has an element if there has been a put since the reader last looked

	mu         sync.Mutex
	order      []match.ID
	newest     map[match.ID]match.Summary
	flagged    []Kind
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
	q.wakeReader()
}

// flag is put for a kind that has no match.
func (q *queue) flag(kind Kind) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !slices.Contains(q.flagged, kind) {
		q.flagged = append(q.flagged, kind)
	}
	q.wakeReader()
}

func (q *queue) wakeReader() {
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// take waits for a flagged kind, or for MatchChanged with a summary. It fails for good once the queue has overflowed.
func (q *queue) take(ctx context.Context) (Kind, match.Summary, error) {
	for ctx.Err() == nil {
		if kind, m, err := q.poll(); kind != Ready || err != nil {
			return kind, m, err
		}
		select {
		case <-q.wake:
		case <-ctx.Done():
		}
	}
	return Ready, match.Summary{}, context.Cause(ctx)
}

// poll returns Ready if the queue is empty.
func (q *queue) poll() (kind Kind, m match.Summary, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.overflowed:
		err = errBehind
	case len(q.flagged) > 0:
		kind, q.flagged = q.flagged[0], q.flagged[1:]
	case len(q.order) > 0:
		kind, m, q.order = MatchChanged, q.newest[q.order[0]], q.order[1:]
		delete(q.newest, m.ID)
	}
	return kind, m, err
}
