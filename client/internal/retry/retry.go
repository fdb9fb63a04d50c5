// Package retry has the one loop by which clients repeat a call that has failed.
package retry

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// ErrPermanent matches an error that waiting cannot mend, whatever its code.
var ErrPermanent = errors.New("trying again cannot help")

// A Policy decides what follows the failure of an attempt. The first has the number 1.
type Policy func(attempt int, err error) (delay time.Duration, again bool)

// Do makes a call until it succeeds, the policy gives up, or ctx ends. The call must be
// safe to repeat.
func Do(ctx context.Context, policy Policy, call func() error) error {
	for attempt := 1; ; attempt++ {
		err := call()
		if err == nil {
			return nil
		}
		delay, again := policy(attempt, err)
		if !again {
			return err
		}
		if err := Sleep(ctx, delay); err != nil {
			return err
		}
	}
}

// Sleep waits for d. If ctx ends first, it fails as a call would.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return status.FromContextError(ctx.Err()).Err()
}

// Forever is Do with the policy ThroughOutages, for a call that has a result.
func Forever[T any](ctx context.Context, call func() (T, error)) (result T, err error) {
	err = Do(ctx, ThroughOutages, func() error {
		result, err = call()
		return err
	})
	return result, err
}

// ThroughOutages repeats a call for as long as its error is transient. Its delay is well
// under the shortest clock.
func ThroughOutages(_ int, err error) (time.Duration, bool) {
	return 100 * time.Millisecond, IsTransient(err)
}

// IsTransient tells whether err comes of an outage, or of a limit that will ease.
func IsTransient(err error) bool {
	code := status.Code(err)
	return (code == codes.Unavailable || code == codes.ResourceExhausted) && !errors.Is(err, ErrPermanent)
}
