package contest

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	// gatherTime is how long two who are free wait for others, among whom there may be better opponents.
	gatherTime = 3 * time.Second
	// machineWait is how long someone is left over before they get a machine.
	machineWait = 30 * time.Second
)

// Advance returns the record that an arena's time calls for now, or nil if there is none: the games of those who
// are free, or the end of that time. For a player who is left over, chooseMachine returns one of the Machines.
func (c *Contest) Advance(view cluster.View, now time.Time, chooseMachine func(player string) engine.Level) *stored.Contest {
	if !c.TimeRuns() {
		return nil
	}
	// An outage shows only afterwards, so the time must have run out before every server's last heartbeat.
	if view.Pauses.Counted(time.UnixMilli(c.startTime), view.Confirmed) >= c.Duration() || c.Progress().Pairings > maxPairings-maxEntrants/2 {
		return &stored.Contest{Change: &stored.Contest_TimeUp{TimeUp: &stored.ArenaTimeUp{}}}
	}
	if c.TimeLeft(view.Pauses, now) == 0 {
		return nil
	}
	var pairs [][2]*candidate
	switch free, othersBusy := c.free(now); {
	case len(free) > 1 && (!othersBusy || now.Sub(free[1].since) >= gatherTime):
		pairs = pairOff(c.withHistory(free))
	case len(free) == 1 && view.Pauses.Counted(free[0].since, now) >= machineWait && len(c.Machines()) > 0:
		level := chooseMachine(c.Entrants[free[0].index].GetPlayer())
		machine := &candidate{index: int32(indexOf(c.Entrants, &stored.Entrant{Level: string(level)}))}
		pairs = append(pairs, seated(c.withHistory(free)[0], machine))
	default:
		return nil
	}
	paired := &stored.ArenaPaired{}
	for _, p := range pairs {
		seed := games.NewSeed(nil)
		paired.Pairings = append(paired.Pairings, &stored.ArenaPairing{Seats: c.Seats([]int32{p[0].index, p[1].index}), Seed: seed[:]})
	}
	return &stored.Contest{Change: &stored.Contest_Paired{Paired: paired}}
}

// free returns the people who may be paired, longest wait first, and whether others will be once they have
// finished a game or seen its result.
func (c *Contest) free(now time.Time) (free []*candidate, othersBusy bool) {
	playing, heldUntil := make([]bool, len(c.Entrants)), make([]time.Time, len(c.Entrants))
	occupy := func(entrants []int32) { playing[entrants[0]], playing[entrants[1]] = true, true }
	for _, game := range c.Live {
		occupy(game.GetEntrants())
	}
	for _, game := range c.dueGames {
		occupy(game.GetEntrants())
	}
	for _, u := range c.unseen {
		heldUntil[u.GetEntrant()] = holdEnd(u)
	}
	for i, e := range c.Entrants {
		switch presence := c.presence[e.GetPlayer()]; {
		case e.GetPlayer() == "" || isWithdrawn(e) || presence.GetPause() != stored.Pause_PAUSE_UNSPECIFIED:
		case playing[i] || heldUntil[i].After(now):
			othersBusy = true
		default:
			free = append(free, &candidate{index: int32(i), since: time.UnixMilli(max(c.startTime, presence.GetTime(), heldUntil[i].UnixMilli()))})
		}
	}
	slices.SortStableFunc(free, func(a, b *candidate) int { return a.since.Compare(b.since) })
	return free, othersBusy
}

// withHistory gives the candidates what their games so far say of them.
func (c *Contest) withHistory(free []*candidate) []*candidate {
	standings, byIndex := make([]Standing, len(c.Entrants)), make([]*candidate, len(c.Entrants))
	arenaFormat{c}.tally(standings)
	for _, who := range free {
		byIndex[who.index], who.points, who.lastOpponent = who, int(standings[who.index].Points), nobody
	}
	for _, game := range c.Finished {
		for seat, entrant := range game.GetEntrants() {
			if who := byIndex[entrant]; who != nil {
				who.lastOpponent, who.lastSeat = game.GetEntrants()[1-seat], 1-2*seat
				who.seatBalance += who.lastSeat
			}
		}
	}
	return free
}
