package contest

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxHold is how long after its end a match holds back the next of an entrant who acknowledges results.
const maxHold = 15 * time.Second

// Acknowledge returns the record in which the player has seen how a match ended, or nil unless
// that match holds their next one back.
func (c *Contest) Acknowledge(player string, id match.ID, now time.Time) *stored.Contest {
	r := &stored.ResultAcknowledged{Player: player, MatchId: uint64(id)}
	if u := c.acknowledgedBy(r); u == nil || !holdEnd(u).After(now) || c.Over {
		return nil
	}
	return &stored.Contest{Change: &stored.Contest_Acknowledged{Acknowledged: r}}
}

// NextRelease returns the first time after now at which an entrant stops being held, if any is held.
func (c *Contest) NextRelease(now time.Time) (next time.Time, held bool) {
	for _, u := range c.unseen {
		if end := holdEnd(u); end.After(now) && (!held || end.Before(next)) {
			next, held = end, true
		}
	}
	return next, held
}

// held returns the indexes of the entrants who must not be paired yet.
func (c *Contest) held(now time.Time) (entrants []int32) {
	for _, u := range c.unseen {
		if holdEnd(u).After(now) {
			entrants = append(entrants, u.GetEntrant())
		}
	}
	return entrants
}

func holdEnd(u *stored.UnseenResult) time.Time { return time.UnixMilli(u.GetTime()).Add(maxHold) }

// acknowledgedBy returns the unseen result that a record names, or nil.
func (c *Contest) acknowledgedBy(r *stored.ResultAcknowledged) *stored.UnseenResult {
	for _, u := range c.unseen {
		if u.GetMatchId() == r.GetMatchId() && c.Entrants[u.GetEntrant()].GetPlayer() == r.GetPlayer() {
			return u
		}
	}
	return nil
}

func (c *Contest) applyAcknowledgement(r *stored.ResultAcknowledged, time int64) {
	if u := c.acknowledgedBy(r); u != nil {
		c.setPresence(r.GetPlayer(), c.PauseOf(r.GetPlayer()), time)
		c.forgetUnseen(u.GetEntrant())
	}
}

// noteUnseen is called when a game ends.
func (c *Contest) noteUnseen(game *stored.ContestGame, endTime int64) {
	for _, i := range game.GetEntrants() {
		if c.Entrants[i].GetAcknowledgesResults() {
			c.unseen = append(slices.Clip(c.unseen), &stored.UnseenResult{Entrant: i, MatchId: game.GetMatchId(), Time: endTime})
		}
	}
}

func (c *Contest) forgetUnseen(entrants ...int32) {
	c.unseen = slices.DeleteFunc(slices.Clone(c.unseen), func(u *stored.UnseenResult) bool { return slices.Contains(entrants, u.GetEntrant()) })
}

func (c *Contest) hasUnseen(entrant int32) bool {
	return slices.ContainsFunc(c.unseen, func(u *stored.UnseenResult) bool { return u.GetEntrant() == entrant })
}
