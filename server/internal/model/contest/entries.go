package contest

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	maxEntrants = 200
	maxPairings = 100_000
	maxFormer   = 1000

	// So many games lost without a move, with no move between them, withdraw an entrant. An arena pauses them instead.
	maxForfeits = 3
)

// Join returns the record that enters the player or makes them ready for an arena's next game, or nil if they need none.
// An entrant's latest choice of acknowledgesResults holds, so that a bot which takes over from a person is not kept waiting.
func (c *Contest) Join(player string, acknowledgesResults bool) (*stored.Contest, error) {
	e := &stored.Entrant{Player: player}
	joined := &stored.Contest{Change: &stored.Contest_Joined{Joined: player}, AcknowledgesResults: acknowledgesResults}
	if c.Plays(player) {
		i := int32(indexOf(c.Entrants, e))
		waits := c.PauseOf(player) != stored.Pause_PAUSE_UNSPECIFIED || c.Arena() && c.hasUnseen(i)
		if c.Over || !waits && c.Entrants[i].GetAcknowledgesResults() == acknowledgesResults {
			return nil, nil
		}
		return joined, nil
	}
	if err := c.format().admit(player); err != nil {
		return nil, err
	}
	switch former := indexOf(c.former, e); {
	case c.WithdrawalOf(player) == stored.Withdrawal_WITHDRAWAL_REMOVED:
		return nil, refusal.NotAllowed.Because("the organiser has removed you from contest %s, so you cannot join it again", c.ID)
	case former < 0 && len(c.former) >= maxFormer:
		return nil, refusal.LimitExceeded.Because("contest %s is closed, as %d players have come and gone: ask its organiser for a new one", c.ID, maxFormer)
	}
	return joined, nil
}

// Leave returns the record that takes the player out, or nil if the player is out already.
func (c *Contest) Leave(player string) (*stored.Contest, error) {
	return c.takeOut(&stored.Entrant{Player: player, Withdrawal: stored.Withdrawal_WITHDRAWAL_LEFT},
		refusal.NotAllowed.Because("you have not joined contest %s, so you cannot leave it", c.ID))
}

// Remove returns the record in which the caller takes a player or a machine out, or nil if
// that one is out already.
func (c *Contest) Remove(caller, player, level string) (*stored.Contest, error) {
	if err := c.requireOrganiser(caller, "remove an entrant"); err != nil {
		return nil, err
	}
	var name any = refusal.Player(player)
	if level != "" {
		name = level
	}
	return c.takeOut(&stored.Entrant{Player: player, Level: level, Withdrawal: stored.Withdrawal_WITHDRAWAL_REMOVED},
		refusal.NotAllowed.Because("%s is no entrant of contest %s: check the name", name, c.ID))
}

// RemoveProgram is Remove for the program that has this name in any letter case.
func (c *Contest) RemoveProgram(caller, name string) (*stored.Contest, error) {
	if err := c.requireOrganiser(caller, "remove an entrant"); err != nil {
		return nil, err
	}
	e, folded := &stored.Entrant{Withdrawal: stored.Withdrawal_WITHDRAWAL_REMOVED}, foldName(strings.TrimSpace(name))
	for _, program := range c.Opened.GetJudging().GetPrograms() {
		if foldName(program.GetName()) == folded {
			e.Program = program.GetName()
		}
	}
	return c.takeOut(e, refusal.NotAllowed.Because("%s is no entrant of contest %s: check the name", phrase.Quote(name), c.ID))
}

func (c *Contest) takeOut(e *stored.Entrant, notEntered error) (*stored.Contest, error) {
	switch i, former := indexOf(c.Entrants, e), indexOf(c.former, e); {
	case i < 0 && former < 0:
		return nil, notEntered
	case isRemoved(e) && e.GetPlayer() != "" && c.WithdrawalOf(e.GetPlayer()) != e.GetWithdrawal() && !c.Over && (!c.Started || c.Arena()):
		// Even someone who has left could join again.
	case i < 0 || isWithdrawn(c.Entrants[i]):
		return nil, nil
	case c.Over:
		return nil, c.errClosed("withdraw")
	}
	return withdrawal(e), nil
}

func isRemoved(e *stored.Entrant) bool {
	return e.GetWithdrawal() == stored.Withdrawal_WITHDRAWAL_REMOVED
}

func withdrawal(e *stored.Entrant) *stored.Contest {
	return &stored.Contest{Change: &stored.Contest_Withdrawn{Withdrawn: e}}
}

// Enforce returns a record that the rules call for, or nil if there is none: the withdrawal of an entrant who
// is barred or makes no moves, or a stop. For a player who is banned or deleted, barred says which.
//
// A banned organiser's contest is stopped. A deleted organiser's goes on, if it can without them.
func (c *Contest) Enforce(barred func(player string) stored.Withdrawal) *stored.Contest {
	if c.Over {
		return nil
	}
	if why := barred(c.Opened.GetOrganiser()); why == stored.Withdrawal_WITHDRAWAL_BANNED || why == stored.Withdrawal_WITHDRAWAL_DELETED && (!c.Started || c.Judged()) {
		return stop()
	}
	for i, e := range c.Entrants {
		if isWithdrawn(e) {
			continue
		}
		if why := barred(e.GetPlayer()); why != stored.Withdrawal_WITHDRAWAL_UNSPECIFIED {
			return withdrawal(&stored.Entrant{Player: e.GetPlayer(), Withdrawal: why})
		}
		if c.Started && !c.Arena() && c.forfeits[i] >= maxForfeits {
			return withdrawal(withoutMoves(e))
		}
	}
	return nil
}

// withoutMoves returns an entrant as withdrawn for making no moves.
func withoutMoves(e *stored.Entrant) *stored.Entrant {
	return &stored.Entrant{Player: e.GetPlayer(), Level: e.GetLevel(), Program: e.GetProgram(), Withdrawal: stored.Withdrawal_WITHDRAWAL_NO_MOVES}
}

// countForfeits brings the entrants' forfeits since their last move up to a finished game. A win
// against another absentee, which needed no move, does not start the count again.
func (c *Contest) countForfeits(game *stored.ContestGame) {
	loser := slices.Index(game.GetResults(), stored.Result_RESULT_LOSS)
	for seat, entrant := range game.GetEntrants() {
		switch {
		case game.GetForfeit() && seat == loser:
			c.forfeits = replaced(c.forfeits, entrant, c.forfeits[entrant]+1)
		case hasMoved(game, seat) && c.forfeits[entrant] > 0:
			c.forfeits = replaced(c.forfeits, entrant, 0)
		}
	}
}

func (c *Contest) errClosed(verb string) error {
	state := "has started"
	if c.Over {
		state = "is over"
	}
	return refusal.ContestClosed.Because("contest %s %s, so it is too late to %s", c.ID, state, verb)
}

func (c *Contest) errFull() error {
	return refusal.LimitExceeded.Because("contest %s is full: the limit is %d entrants", c.ID, maxEntrants)
}
