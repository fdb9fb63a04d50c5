package contest

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// arenaFormat is the format that lasts for a time, in which people come and go and those who are free
// are paired. Its machines only stand in for an opponent: they are not ranked, and may play many at once.
//
// Who is paired depends on the time, so a record of the contest says it before any match is made. Two
// servers that both pair cannot both store theirs, and a server that starts again finds what is still due.
type arenaFormat struct{ *Contest }

// arenaState is the part of a Contest that only an arena uses.
type arenaState struct {
	startTime int64 // in Unix milliseconds
	timeUp    bool
	presence  map[string]*stored.Presence // by player
	dueGames  []*stored.DueGame
}

// Arena reports whether the contest is an arena.
func (c *Contest) Arena() bool { return c.Opened.GetArena() > 0 }

// Duration returns how long an arena lasts.
func (c *Contest) Duration() time.Duration {
	return time.Duration(c.Opened.GetArena()) * time.Millisecond
}

// TimeRuns reports whether the contest is an arena in which games are still being paired.
func (c *Contest) TimeRuns() bool { return c.Arena() && c.Running() && !c.timeUp }

// TimeLeft returns for how long an arena will go on pairing. Its time, like a player's, stands still in a pause.
func (c *Contest) TimeLeft(pauses cluster.Pauses, now time.Time) time.Duration {
	switch {
	case !c.Started && !c.Over:
		return c.Duration()
	case !c.TimeRuns():
		return 0
	}
	left := c.Duration() - pauses.Counted(time.UnixMilli(c.startTime), now)
	if n := len(pauses); left > 0 && n > 0 {
		left += max(0, pauses[n-1].Until.Sub(now)) // a pause goes on while clients reconnect
	}
	return max(0, left)
}

// Machines returns the levels that an arena has for someone who is left over.
func (c *Contest) Machines() (levels []engine.Level) {
	for _, e := range c.Entrants {
		if e.GetLevel() != "" && !isWithdrawn(e) {
			levels = append(levels, engine.Level(e.GetLevel()))
		}
	}
	return levels
}

func (c arenaFormat) admit(player string) error {
	switch {
	case c.Over:
		return c.errClosed("join")
	case c.timeUp:
		return refusal.ContestClosed.Because("the time of contest %s is up, so it is too late to join", c.ID)
	case c.EntrantCount() >= maxEntrants && !c.HasEntrant(player):
		return c.errFull()
	}
	return nil
}

func (c arenaFormat) isRanked(e *stored.Entrant) bool { return e.GetLevel() == "" }

// applyPairings makes the games of a record due, but for any whose entrants damage has taken.
func (c arenaFormat) applyPairings(paired *stored.ArenaPaired) {
	for _, p := range paired.GetPairings() {
		if entrants, known := c.indexesOf(p.GetSeats()); known && c.Started {
			c.dueGames = append(slices.Clip(c.dueGames), &stored.DueGame{Deal: int32(c.progress().Pairings), Entrants: entrants, Seed: p.GetSeed()})
		}
	}
}

func (c arenaFormat) due(time.Time) (due []Pairing) {
	for _, game := range c.dueGames {
		due = append(due, pairingOf(game))
	}
	return due
}

// dealOf leaves the start to be dealt from the seed.
func (c arenaFormat) dealOf(p Pairing) *stored.Deal {
	i := slices.IndexFunc(c.dueGames, func(game *stored.DueGame) bool { return pairingOf(game) == p })
	return &stored.Deal{Seed: c.dueGames[i].GetSeed()}
}

func (c arenaFormat) noteBegun(begun *stored.ContestGame, _ bool) bool {
	c.dueGames = slices.DeleteFunc(slices.Clone(c.dueGames), func(game *stored.DueGame) bool { return slices.Equal(game.GetEntrants(), begun.GetEntrants()) })
	return true
}

func (arenaFormat) recount() {}

func (c arenaFormat) isExhausted() bool { return c.timeUp && len(c.dueGames) == 0 }

func (c arenaFormat) progress() Progress {
	return Progress{Pairings: len(c.Finished) + len(c.Live) + len(c.dueGames), Decided: len(c.scored())}
}

// arenaPoints returns what a game is worth: 2 for a win, and 1 for a draw.
func arenaPoints(result stored.Result) float64 { return 2 * match.Score(result) }

// tally counts the games in standings that are in the entrants' order.
func (c arenaFormat) tally(standings []Standing) {
	for _, game := range c.scored() {
		for seat, entrant := range game.GetEntrants() {
			result, forfeit := c.result(pairingOf(game), game, seat)
			standings[entrant].count(result, forfeit, arenaPoints(result))
		}
	}
}

func (c arenaFormat) score(standings []Standing, _ engine.Yield) ([]Standing, error) {
	c.tally(standings)
	for _, game := range c.scored() {
		for seat, entrant := range game.GetEntrants() {
			if opponent := &standings[game.GetEntrants()[1-seat]]; c.isRanked(opponent.Entrant) {
				result, _ := c.result(pairingOf(game), game, seat)
				standings[entrant].SonnebornBerger += arenaPoints(result) * opponent.Points
			}
		}
	}
	for i, s := range standings {
		standings[i].MayWin = s.Wins+s.Draws+s.Losses > 0 && !isThrownOut(s)
		if standings[i].Pause = c.PauseOf(s.Entrant.GetPlayer()); s.Playing != 0 {
			standings[i].GamesLeft = 1
		}
	}
	standings = slices.DeleteFunc(standings, func(s Standing) bool { return !c.isRanked(s.Entrant) })
	// Whoever was thrown out must not take a prize, so they come after all the others.
	last := slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return !isThrownOut(s) })
	standings = slices.DeleteFunc(standings, isThrownOut)
	rank(standings)
	rank(last)
	for i := range last {
		last[i].Rank += len(standings)
	}
	return append(standings, last...), nil
}

func isThrownOut(s Standing) bool {
	return isRemoved(s.Entrant) || s.Entrant.GetWithdrawal() == stored.Withdrawal_WITHDRAWAL_BANNED
}
