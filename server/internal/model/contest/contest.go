// Package contest is the state machine of a contest, in any format, as pure functions.
// Join and its like turn a state and a request into a record. Apply and ApplyMatch turn
// a state and a record, the contest's own or a match's, into the next state, and need no
// game's rules. A player is known here by an ID.
package contest

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Contest is the state that results from a contest's records and its matches'. It is
// immutable. It shares its slices with the next state, so only the newest may be applied to.
type Contest struct {
	ID       ID
	Version  uint64 // how many records of its own it has
	Opened   *stored.ContestOpened
	Entrants []*stored.Entrant // in the order of joining

	Started, Over bool
	Stopped       bool // early

	Live     []*stored.ContestGame
	Finished []*stored.ContestGame // in the order of their ends

	LastResultTime int64 // when the latest match ended, in Unix milliseconds; 0 if none has

	former  []*stored.Entrant // who went before the start
	deals   []*stored.Deal    // where all play all, while it is running
	pending int               // of those pairings, how many have no match yet, and no withdrawn entrant

	withdrawn  []int32             // since the start: the entrants' indexes, in the order of going
	attendance []stored.Attendance // by entrant, from the start
	forfeits   []int32             // by entrant, from the start: since their last move

	unseen []*stored.UnseenResult // at most one for each entrant

	arenaState

	// These are set in a judged contest.
	reported  bitSet           // by pairing
	firstLeft int32            // every pairing with a lower number is decided
	faults    []*stored.Faults // by entrant
}

// Begin returns the contest that its first record opens.
func Begin(id ID, version uint64, first *stored.Contest) *Contest {
	c := &Contest{ID: id, Version: version, Opened: first.GetOpened()}
	for _, level := range c.Opened.GetLevels() {
		c.Entrants = append(c.Entrants, &stored.Entrant{Level: level})
	}
	if c.Judged() {
		c.startJudged(first.GetDeals())
	}
	return c
}

// Apply returns the contest after a later record of its own. The last match may end while
// such a record is on its way to the log, and the record then changes nothing.
func (c *Contest) Apply(version uint64, r *stored.Contest) *Contest {
	next := *c
	if next.Version = version; c.Over {
		return &next
	}
	switch change := r.GetChange().(type) {
	case *stored.Contest_Joined:
		next.enter(&stored.Entrant{Player: change.Joined, AcknowledgesResults: r.GetAcknowledgesResults()})
		next.setPresence(change.Joined, stored.Pause_PAUSE_UNSPECIFIED, r.GetTime())
	case *stored.Contest_Acknowledged:
		next.applyAcknowledgement(change.Acknowledged, r.GetTime())
	case *stored.Contest_Paused:
		next.setPresence(change.Paused, stored.Pause_PAUSE_REQUESTED, r.GetTime())
	case *stored.Contest_Withdrawn:
		next.withdraw(change.Withdrawn)
		next.setPresence(change.Withdrawn.GetPlayer(), stored.Pause_PAUSE_UNSPECIFIED, r.GetTime())
	case *stored.Contest_Started:
		next.start(change.Started.GetEntrants(), change.Started.GetDeals())
		next.startTime = r.GetTime()
	case *stored.Contest_Paired:
		arenaFormat{&next}.applyPairings(change.Paired)
	case *stored.Contest_TimeUp:
		next.timeUp = true
	case *stored.Contest_Stopped:
		next.markStopped()
	case *stored.Contest_Reported:
		next.applyReport(change.Reported)
	}
	// These two are frequent, so their cost must not grow with the contest. A report keeps the count itself.
	if r.GetReported() == nil && r.GetAcknowledged() == nil || len(next.withdrawn) != len(c.withdrawn) {
		next.format().recount()
	}
	next.endIfDecided()
	return &next
}

func (c *Contest) start(entrants []*stored.Entrant, deals []*stored.Deal) {
	c.Started, c.Entrants, c.deals = true, entrants, deals
	c.attendance, c.forfeits = make([]stored.Attendance, len(entrants)), make([]int32, len(entrants))
}

func (c *Contest) markStopped() { c.Over, c.Stopped, c.deals, c.dueGames = true, true, nil, nil }

// enter keeps every index that games refer to, since an arena is joined after its start too.
func (c *Contest) enter(e *stored.Entrant) {
	if i := int32(indexOf(c.Entrants, e)); i >= 0 {
		if isWithdrawn(c.Entrants[i]) {
			c.withdrawn = slices.DeleteFunc(slices.Clone(c.withdrawn), func(other int32) bool { return other == i })
		}
		c.Entrants = replaced(c.Entrants, i, e)
		c.forgetUnseen(i)
		return
	}
	c.Entrants, c.former = append(slices.Clip(c.Entrants), e), without(c.former, e)
	if c.Started {
		c.attendance, c.forfeits = append(slices.Clip(c.attendance), stored.Attendance_ATTENDANCE_UNSPECIFIED), append(slices.Clip(c.forfeits), 0)
	}
}

func (c *Contest) withdraw(e *stored.Entrant) {
	switch i := indexOf(c.Entrants, e); {
	case !c.Started || i < 0:
		c.Entrants, c.former = without(c.Entrants, e), append(without(c.former, e), e)
	case isWithdrawn(c.Entrants[i]): // removed from an arena after leaving it
		c.Entrants = replaced(c.Entrants, int32(i), e)
	default:
		for _, game := range c.Live {
			if seat := slices.Index(game.GetEntrants(), int32(i)); seat >= 0 && !c.hasWithdrawn(game.GetEntrants()) {
				c.noteFailureToMove(game, seat)
			}
		}
		c.Entrants, c.withdrawn = replaced(c.Entrants, int32(i), e), append(slices.Clip(c.withdrawn), int32(i))
		c.forgetUnseen(int32(i))
	}
}

func (c *Contest) endIfDecided() {
	if c.Started && len(c.Live) == 0 && c.format().isExhausted() {
		c.Over, c.deals = true, nil
	}
}

// Running reports whether the contest has started and is not over.
func (c *Contest) Running() bool { return c.Started && !c.Over }

// Settled reports whether the contest is over, and none of its matches is left under way.
func (c *Contest) Settled() bool { return c.Over && len(c.Live) == 0 }

// Solo reports whether the game is for one.
func (c *Contest) Solo() bool { return c.Opened.GetSeatCount() == 1 }

// Judged reports whether the organiser's judge plays the games.
func (c *Contest) Judged() bool { return c.Opened.GetJudging() != nil }

// Organises reports whether the player is the organiser.
func (c *Contest) Organises(player string) bool { return player == c.Opened.GetOrganiser() }

// Plays reports whether the player is an entrant who has not been withdrawn.
func (c *Contest) Plays(player string) bool {
	i := indexOf(c.Entrants, &stored.Entrant{Player: player})
	return i >= 0 && !isWithdrawn(c.Entrants[i])
}

// EntrantCount returns how many rows the standings have.
func (c *Contest) EntrantCount() (count int) {
	for _, e := range c.Entrants {
		if c.format().isRanked(e) {
			count++
		}
	}
	return count
}

// HasEntrant reports whether the player is among the Entrants, withdrawn or not.
func (c *Contest) HasEntrant(player string) bool {
	return indexOf(c.Entrants, &stored.Entrant{Player: player}) >= 0
}

// WithdrawalOf returns why the player is out, whether they went before the start or after it.
func (c *Contest) WithdrawalOf(player string) stored.Withdrawal {
	for _, entrants := range [][]*stored.Entrant{c.Entrants, c.former} {
		if i := indexOf(entrants, &stored.Entrant{Player: player}); i >= 0 {
			return entrants[i].GetWithdrawal()
		}
	}
	return stored.Withdrawal_WITHDRAWAL_UNSPECIFIED
}

// Involves reports whether the player is the organiser or an entrant, or was removed before the start.
func (c *Contest) Involves(player string) bool {
	return c.Organises(player) || c.HasEntrant(player) || c.WithdrawalOf(player) == stored.Withdrawal_WITHDRAWAL_REMOVED
}

// Players returns the organiser and each player who has ever entered. The organiser may come twice.
func (c *Contest) Players() []string {
	players := []string{c.Opened.GetOrganiser()}
	for _, e := range slices.Concat(c.Entrants, c.former) {
		if e.GetPlayer() != "" {
			players = append(players, e.GetPlayer())
		}
	}
	return players
}

// hasWithdrawn reports whether any of the entrants with these indexes is withdrawn.
func (c *Contest) hasWithdrawn(entrants []int32) bool {
	return slices.ContainsFunc(entrants, func(i int32) bool { return isWithdrawn(c.Entrants[i]) })
}

// firstWithdrawn returns the seat, from 1, of whichever of these entrants went first, or 0 if all are in.
func (c *Contest) firstWithdrawn(entrants []int32) int {
	if !c.hasWithdrawn(entrants) {
		return 0
	}
	first := slices.IndexFunc(c.withdrawn, func(i int32) bool { return slices.Contains(entrants, i) })
	return slices.Index(entrants, c.withdrawn[first]) + 1
}

func isWithdrawn(e *stored.Entrant) bool {
	return e.GetWithdrawal() != stored.Withdrawal_WITHDRAWAL_UNSPECIFIED
}

// A competitor is a player, a machine or a program: an entrant, or whoever is in a seat.
type competitor interface {
	GetPlayer() string
	GetLevel() string
	GetProgram() string
}

func indexOf(entrants []*stored.Entrant, who competitor) int {
	player, level, program := who.GetPlayer(), who.GetLevel(), who.GetProgram()
	return slices.IndexFunc(entrants, func(e *stored.Entrant) bool {
		return e.GetPlayer() == player && e.GetLevel() == level && e.GetProgram() == program
	})
}

// without returns a copy of a list that lacks the entrant.
func without(entrants []*stored.Entrant, e *stored.Entrant) []*stored.Entrant {
	entrants = slices.Clone(entrants)
	if i := indexOf(entrants, e); i >= 0 {
		return slices.Delete(entrants, i, i+1)
	}
	return entrants
}

// replaced returns a copy of a list with another value at one index.
func replaced[T any](list []T, i int32, value T) []T {
	list = slices.Clone(list)
	list[i] = value
	return list
}
