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

// rateLimiters is a rate limit for each key. A nil *buckets allows everything.
type rateLimiters struct {
	rate  rate.Limit
	burst int

	mu      sync.Mutex
	byKey   map[string]*rate.Limiter
	sweepAt int
}

// newRateLimiters allows count events in each period, or any number if count is 0.
func newRateLimiters(count int, period time.Duration) *rateLimiters {
	if count == 0 {
		return nil
	}
	return &rateLimiters{rate: rate.Limit(float64(count) / period.Seconds()), burst: count, byKey: map[string]*rate.Limiter{}, sweepAt: minSweep}
}

func (b *rateLimiters) allow(key string) bool { return b == nil || b.limiter(key).Allow() }

func (b *rateLimiters) wait(ctx context.Context, key string) error {
	if b == nil {
		return nil
	}
	delay := b.limiter(key).Reserve().Delay()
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

func (b *rateLimiters) limiter(key string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	if limiter := b.byKey[key]; limiter != nil {
		return limiter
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
