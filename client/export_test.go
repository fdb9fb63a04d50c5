package client

import (
	"context"
	"time"
)

// DialRemote is Dial, but takes a loopback address for one beyond it.
func DialRemote(ctx context.Context, address string, options ...Option) (*Client, error) {
	chosen := apply(options)
	connector, err := newConnector(address, chosen)
	if err != nil {
		return nil, err
	}
	connector.loopback = false
	return connect(ctx, connector, chosen)
}

// SetPatience sets how long calls wait for a lost connection.
func (c *Client) SetPatience(d time.Duration) { c.patience = d }
