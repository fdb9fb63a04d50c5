// Package retry repeats a call through an outage of the server.
package retry

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
)

// delay is well under the shortest clock.
const delay = 100 * time.Millisecond

// Forever makes a call until it succeeds, fails for good, or ctx ends. The call must
// be safe to repeat.
func Forever[T any](ctx context.Context, call func() (T, error)) (T, error) {
	for {
		result, err := call()
		if !IsTransient(err) || ctx.Err() != nil {
			return result, err
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
	}
}

// IsTransient tells whether err comes of an outage, or of a limit that will ease.
func IsTransient(err error) bool {
	_, untrusted := errors.AsType[*client.CertificateError](err)
	code := status.Code(err)
	return code == codes.Unavailable && !untrusted || code == codes.ResourceExhausted
}
