package crashtest

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
)

var rounds = flag.Int("rounds", 3, "how many times gamesd is killed under load")

// A botGroup is bots, and their connection to the server of the moment.
type botGroup struct {
	bots []*bot
	conn *grpc.ClientConn
}

func newBotGroup() *botGroup {
	c := &botGroup{}
	for i := range 24 {
		game := []string{"diamantes", "alak", "2048-random"}[i%3]
		c.bots = append(c.bots, &bot{name: fmt.Sprintf("bot%d", i), game: game, rng: rand.New(rand.NewPCG(uint64(i), 0))})
	}
	return c
}

func (c *botGroup) connect(t *testing.T, server *process) {
	if c.conn != nil {
		_ = c.conn.Close()
	}
	conn, err := grpc.NewClient("passthrough:///"+server.address(t), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	c.conn = conn
}

func (c *botGroup) each(t *testing.T, do func(*bot, context.Context, *grpc.ClientConn) error) {
	t.Helper()
	group, ctx := errgroup.WithContext(t.Context())
	for _, b := range c.bots {
		group.Go(func() error { return do(b, ctx, c.conn) })
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
}

// playUntilKilled kills the server once it has answered so many requests, with
// the other bots' requests under way.
func (c *botGroup) playUntilKilled(t *testing.T, server *process, answers int64) {
	t.Helper()
	var answered atomic.Int64
	c.each(t, func(b *bot, ctx context.Context, conn *grpc.ClientConn) error {
		for {
			if err := b.step(ctx, conn); status.Code(err) == codes.Unavailable && answered.Load() >= answers {
				return nil
			} else if err != nil {
				return err
			}
			if answered.Add(1) == answers {
				server.kill()
			}
		}
	})
}

func TestKillLosesNothingAcknowledged(t *testing.T) {
	gamesd, dir, c := build(t), t.TempDir(), newBotGroup()
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range *rounds {
		if round%3 == 1 { // Recovery must bear a kill too.
			starting := gamesd.start(t, dir)
			time.Sleep(time.Duration(rng.IntN(30_000)) * time.Microsecond)
			starting.kill()
		}
		server := gamesd.start(t, dir)
		c.connect(t, server)
		if round == 0 {
			c.each(t, (*bot).register)
		}
		c.each(t, (*bot).verify)
		// Long runs play more in each round, to pass rotations and checkpoints.
		c.playUntilKilled(t, server, 100+rng.Int64N(int64(500+*rounds*50)))
	}
	server := gamesd.start(t, dir)
	c.connect(t, server)
	c.each(t, (*bot).verify)
	backup := filepath.Join(t.TempDir(), "backup")
	gamesd.run(t, "backup", "--data", dir, backup)
	c.verifyHistory(t)
	server.kill()
	t.Log(gamesd.run(t, "check", "--data", dir))

	restored := gamesd.start(t, backup)
	defer restored.kill()
	c.connect(t, restored)
	c.verifyHistory(t)
}

// verifyHistory verifies every match ever played.
func (c *botGroup) verifyHistory(t *testing.T) {
	t.Helper()
	for _, b := range c.bots {
		b.verified = 0
	}
	c.each(t, (*bot).verify)
}
