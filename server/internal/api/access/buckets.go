package access

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// minSweep is the number of buckets below which none is worth dropping.
const minSweep = 256

// buckets is a rate limit for each key. A nil *buckets allows everything.
type buckets struct {
	rate  rate.Limit
	burst int

	mu      sync.Mutex
	byKey   map[string]*rate.Limiter
	sweepAt int
}

// newBuckets allows count events in each period, or any number if count is 0.
func newBuckets(count int, period time.Duration) *buckets {
	if count == 0 {
		return nil
	}
	return &buckets{rate: rate.Limit(float64(count) / period.Seconds()), burst: count, byKey: map[string]*rate.Limiter{}, sweepAt: minSweep}
}

func (b *buckets) allow(key string) bool { return b == nil || b.bucket(key).Allow() }

func (b *buckets) wait(ctx context.Context, key string) error {
	if b == nil {
		return nil
	}
	delay := b.bucket(key).Reserve().Delay()
	if delay == 0 {
		return nil
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (b *buckets) bucket(key string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	if bucket := b.byKey[key]; bucket != nil {
		return bucket
	}
	// A full bucket is the same as a new one, so memory follows the callers who
	// are busy now.
	if len(b.byKey) >= b.sweepAt {
		maps.DeleteFunc(b.byKey, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(b.burst) })
		b.sweepAt = max(minSweep, 2*len(b.byKey))
	}
	b.byKey[key] = rate.NewLimiter(b.rate, b.burst)
	return b.byKey[key]
}
