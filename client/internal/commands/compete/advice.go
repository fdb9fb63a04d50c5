package compete

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	poolsInterval = time.Second
	machineDelay  = 10 * time.Second
	mostPools     = 3 // that are told of at one time
)

// startAdvice tells a person at a terminal what they can do besides waiting, until stop is called.
func (g *group) startAdvice(ctx context.Context, game string) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	if g.Out.Interactive() {
		running.Go(func() { g.advise(ctx, game) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

func (g *group) advise(ctx context.Context, game string) {
	began, machineNamed := time.Now(), false
	var told map[string]bool
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(poolsInterval):
		}
		reply, err := g.API.Pairing.ListPools(ctx, &gamesv1.ListPoolsRequest{})
		if err != nil {
			return // the server is of an earlier release, or the wait reports the cause
		}
		told = g.tellOfPools(reply.GetPools(), told)
		if level := reply.GetNearestLevels()[game]; !machineNamed && time.Since(began) >= machineDelay {
			machineNamed = true
			g.Out.TipCommand("Nobody has come yet, and you keep your place. To play the machine nearest your rating, "+
				"type this in another gamecli, or here after Ctrl-C:", "new", game, "vs", level)
		}
	}
}

// tellOfPools tells of those of the first few pools that are not in told, and returns all of those few.
func (g *group) tellOfPools(pools []*gamesv1.Pool, told map[string]bool) map[string]bool {
	present := map[string]bool{}
	for _, pool := range pools[:min(len(pools), mostPools)] {
		terms := pool.GetGame() + " at " + render.Clock(pool)
		present[terms] = true
		if told[terms] {
			continue
		}
		next := "To play that, press Ctrl-C and type:"
		if pool.GetYouWaitedLonger() { // if both went at once, they would miss each other
			next = "You were first, so they may come to you. If not, press Ctrl-C and type:"
		}
		g.Out.TipCommand(phrase.Plural(pool.GetWaitingCount(), "player waits", "players wait")+" for "+terms+". "+next,
			"play", pool.GetGame(), "--clock", clockFlag(pool))
	}
	return present
}

// clockFlag returns the --clock of a pool. Unlike [render.Clock], it does not round.
func clockFlag(pool *gamesv1.Pool) string {
	text := pool.GetClock().AsDuration().String()
	if bank := pool.GetBank(); bank != nil {
		text = bank.GetInitial().AsDuration().String() + "+" + bank.GetIncrement().AsDuration().String()
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(text)
}
