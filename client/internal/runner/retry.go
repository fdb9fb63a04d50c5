package runner

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
)

// retryDelay is well under the shortest clock.
const retryDelay = 100 * time.Millisecond

// persist makes a call until it succeeds, fails for good, or ctx ends. The call must
// be safe to repeat.
func persist[T any](ctx context.Context, call func() (T, error)) (T, error) {
	for {
		result, err := call()
		if !isTransient(err) || ctx.Err() != nil {
			return result, err
		}
		select {
		case <-time.After(retryDelay):
		case <-ctx.Done():
		}
	}
}

// isTransient tells whether err comes of an outage, or of a limit that will ease.
func isTransient(err error) bool {
	_, untrusted := errors.AsType[*client.CertificateError](err)
	code := status.Code(err)
	return code == codes.Unavailable && !untrusted || code == codes.ResourceExhausted
}
