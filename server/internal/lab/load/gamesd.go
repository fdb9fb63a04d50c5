package main

import (
	"context"
	"os"
)

// startUnlimited serves dataDir with no limits. An empty dataDir means a new one.
func (b *bench) startUnlimited(ctx context.Context, dataDir string) (*process, error) {
	return b.startWith(ctx, dataDir, "--unlimited")
}

// startLimited is startUnlimited under the default limits.
func (b *bench) startLimited(ctx context.Context, dataDir string) (*process, error) {
	return b.startWith(ctx, dataDir)
}

func (b *bench) startWith(ctx context.Context, dataDir string, flags ...string) (p *process, err error) {
	if dataDir == "" {
		if dataDir, err = os.MkdirTemp(b.dir, ""); err != nil {
			return nil, err
		}
	}
	return start(ctx, b.gamesd, append(gamesdFlags(dataDir), flags...)...)
}

func gamesdFlags(dataDir string) []string {
	return []string{"--data", dataDir, "--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"}
}

// prepareStore returns a new data directory, which a player has filled on a server with
// no limits.
func (b *bench) prepareStore(ctx context.Context, fill func(account) error) (dataDir string, err error) {
	if dataDir, err = os.MkdirTemp(b.dir, ""); err != nil {
		return "", err
	}
	server, err := b.startUnlimited(ctx, dataDir)
	if err != nil {
		return "", err
	}
	defer server.stop()
	a, err := register(ctx, server.addr)
	if err != nil {
		return "", err
	}
	return dataDir, fill(a)
}
