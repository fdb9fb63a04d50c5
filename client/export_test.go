package client

import (
	"context"
	"time"
)

// DialRemote is Dial, but treats a loopback address as a remote one.
func DialRemote(ctx context.Context, address string, options ...Option) (*Client, error) {
	config := applyOptions(options)
	connector, err := newConnector(address, config)
	if err != nil {
		return nil, err
	}
	connector.loopback = false
	return connect(ctx, connector, config)
}

// SetOutageTimeout sets how long calls wait for a lost connection.
func (c *Client) SetOutageTimeout(d time.Duration) { c.outageTimeout = d }
