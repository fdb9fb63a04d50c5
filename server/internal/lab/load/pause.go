package main

import (
	"context"
	"time"
)

func (b *bench) pause(ctx context.Context) error {
	server, err := b.startLimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	return b.withBystanders(ctx, server, "with the server stopped for 2 s", func() error {
		if err := server.suspend(); err != nil {
			return err
		}
		time.Sleep(2 * time.Second)
		return server.resume()
	})
}
