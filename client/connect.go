package client

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"google.golang.org/grpc/connectivity"
)

// connect returns a connection that is ready. If a certificate is refused, it asks
// config.trust, with nothing open, and begins again.
func connect(ctx context.Context, address string, config settings) (*connection, error) {
	connectors, err := newConnectors(address, config)
	if err != nil {
		return nil, err
	}
	c, err := newConnection(connectors)
	if err != nil {
		return nil, err
	}
	mayAsk := config.trust != nil && config.fingerprint == ""
	if err = c.waitUntilReady(ctx, mayAsk); err == nil {
		return c, nil
	}
	c.Close()
	refusal, ok := errors.AsType[*CertificateError](err)
	if !ok || !mayAsk {
		return nil, err
	}
	if err := config.trust(refusal.Certificate); err != nil {
		return nil, err
	}
	config.fingerprint = refusal.Certificate.Fingerprint
	return connect(ctx, address, config)
}

// waitUntilReady fails once every server has, or with stopAtRefusal once a certificate is refused.
func (c *connection) waitUntilReady(ctx context.Context, stopAtRefusal bool) error {
	began := time.Now()
	waiting, cancel := context.WithTimeout(ctx, 2*c.connectors[0].timeout())
	defer cancel()
	if stopAtRefusal {
		go func() {
			select {
			case <-c.refused:
				cancel()
			case <-waiting.Done():
			}
		}()
	}
	for state := c.GetState(); state != connectivity.Ready; state = c.GetState() {
		c.Connect()
		if state == connectivity.TransientFailure || !c.WaitForStateChange(waiting, state) {
			return cmp.Or(ctx.Err(), c.noServerError(time.Since(began) >= connectTimeout))
		}
	}
	return nil
}

// noServerError gives each server's failure. A refused certificate goes alone, since it calls for a decision.
func (c *connection) noServerError(timedOut bool) error {
	var causes []string
	for _, to := range c.connectors {
		failure := cmp.Or(to.failure.Load(), to.handshakeError(timedOut))
		if failure.permanent || len(c.connectors) == 1 {
			return failure
		}
		causes = append(causes, failure.Error())
	}
	return unavailablef("none of the %d servers can be reached:\n  %s", len(causes), strings.Join(causes, "\n  "))
}
