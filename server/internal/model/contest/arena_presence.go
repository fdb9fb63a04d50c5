package contest

import (
	"maps"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Pause returns the record in which the player sits out of an arena, or nil if they are out already.
func (c *Contest) Pause(player string) (*stored.Contest, error) {
	switch {
	case !c.Arena():
		return nil, refusal.NotAllowed.Because("contest %s is no arena, and all its entrants play all, so nobody can pause: play on, or leave it", c.ID)
	case !c.Plays(player) && c.WithdrawalOf(player) == stored.Withdrawal_WITHDRAWAL_UNSPECIFIED:
		return nil, refusal.NotAllowed.Because("you have not joined contest %s, so you cannot pause", c.ID)
	case c.Over || !c.Plays(player) || c.PauseOf(player) != stored.Pause_PAUSE_UNSPECIFIED:
		return nil, nil
	}
	return &stored.Contest{Change: &stored.Contest_Paused{Paused: player}}, nil
}

// PauseOf returns why a player sits out of an arena that is not over, if they do.
func (c *Contest) PauseOf(player string) stored.Pause {
	if c.Over {
		return stored.Pause_PAUSE_UNSPECIFIED
	}
	return c.presence[player].GetPause()
}

// setPresence does nothing for a machine, or outside an arena.
func (c *Contest) setPresence(player string, pause stored.Pause, time int64) {
	if !c.Arena() || player == "" {
		return
	}
	presence := make(map[string]*stored.Presence, len(c.presence)+1)
	maps.Copy(presence, c.presence)
	presence[player] = &stored.Presence{Pause: pause, Time: time}
	c.presence = presence
}

// notePresence is called when a game ends. It pauses a loser who made no move, and also one who ran out of
// time after moving: their phone may have gone to sleep in this game, and would lose the next too.
func (c *Contest) notePresence(game *stored.ContestGame, endTime int64) {
	loser := slices.Index(game.GetResults(), stored.Result_RESULT_LOSS)
	for seat, i := range game.GetEntrants() {
		e := c.Entrants[i]
		pause := c.PauseOf(e.GetPlayer())
		if seat == loser && !isWithdrawn(e) && (game.GetForfeit() || game.GetReason() == stored.Reason_REASON_TIMED_OUT) {
			pause = stored.Pause_PAUSE_MISSED_MOVE
		}
		c.setPresence(e.GetPlayer(), pause, endTime)
	}
}
