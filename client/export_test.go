package client

import (
	"context"
	"time"
)

// DialRemote is Dial, but treats a loopback address as a remote one.
func DialRemote(ctx context.Context, address string, options ...Option) (*Client, error) {
	config := applyOptions(options)
	connectors, err := newConnectors(address, config)
	if err != nil {
		return nil, err
	}
	for _, connector := range connectors {
		connector.loopback = false
	}
	return connect(ctx, connectors, config)
}

// SetOutageTimeout sets how long calls wait for a lost connection.
func (c *Client) SetOutageTimeout(d time.Duration) { c.outageTimeout = d }
