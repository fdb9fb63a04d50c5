package pairing

import (
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
)

// maxPools bounds a list of pools, since every clock makes one.
const maxPools = 100

// A Pool is the players who wait for one game and clock, as one player sees them.
type Pool struct {
	Game            string
	Clock           match.Clock
	Waiting         int
	YouWaitedLonger bool // the player waits too, and began before all of these
}

// Pools returns the other pools in which a player would be paired, the longest wait first.
// The player is "" for a visitor.
func (s *Service) Pools(player string) (pools []Pool) {
	view, _ := s.config.Cluster.View()
	waits := newestWaits(slices.Concat(view.Waits, s.waits()))
	own, waiting := waits[player]
	indexOf := map[string]int{}
	for _, w := range slices.SortedFunc(maps.Values(waits), cluster.Wait.Compare) {
		if w.Terms == own.Terms || !s.mayMeet(player, w.Player) {
			continue
		}
		if i, listed := indexOf[w.Terms]; listed {
			pools[i].Waiting++
		} else if game, clock, ok := parseTerms(w.Terms); ok && len(pools) < maxPools {
			indexOf[w.Terms] = len(pools)
			pools = append(pools, Pool{Game: game, Clock: clock, Waiting: 1, YouWaitedLonger: waiting && own.Compare(w) < 0})
		}
	}
	return pools
}

// NearestLevels returns, by the ID of each game for two, the level nearest to a player's rating.
func (s *Service) NearestLevels(player string) map[string]string {
	levels := map[string]string{}
	for _, game := range s.config.Games {
		if info := game.Info(); info.Seats > 1 {
			levels[info.ID] = string(s.config.State.Ratings.NearestLevel(info, player, engine.Levels(), s.config.Log.Now()))
		}
	}
	return levels
}

// formatTerms returns a [cluster.Wait]'s Terms, which is all that servers of earlier releases tell of a pool.
func formatTerms(game string, clock match.Clock) string { return game + " " + clock.String() }

func parseTerms(terms string) (game string, _ match.Clock, ok bool) {
	game, text, _ := strings.Cut(terms, " ")
	request, ok := match.ParseClock(text)
	clock, err := request.Or(match.Clock{})
	return game, clock, ok && err == nil
}
