package client

import (
	"context"
	"time"
)

// DialRemote is Dial, but treats a loopback address as a remote one.
func DialRemote(ctx context.Context, address string, options ...Option) (*Client, error) {
	remote := func(s *settings) { s.isLoopback = func(string) bool { return false } }
	return Dial(ctx, address, append([]Option{remote}, options...)...)
}

// SetOutageTimeout sets how long calls wait for a lost connection.
func (c *Client) SetOutageTimeout(d time.Duration) { c.outageTimeout = d }
