package contest

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// ApplyMatch returns the contest after a record of one of its matches, or c itself if that
// changes nothing, as most moves do not, and no match of a judged contest.
func (c *Contest) ApplyMatch(m match.Summary) *Contest {
	if c.Judged() || !m.Over() && m.MoveCount > match.MaxSeats {
		return c
	}
	next := *c
	var game *stored.ContestGame
	if i := slices.IndexFunc(c.Live, func(g *stored.ContestGame) bool { return match.ID(g.GetMatchId()) == m.ID }); i >= 0 {
		if game = c.Live[i]; !m.Over() && (c.Over || c.allHaveMoved(game)) {
			return c
		}
		next.Live = slices.Delete(slices.Clone(c.Live), i, i+1)
	} else if game = c.newGame(m); game == nil || !next.format().noteBegun(game, m.Over()) {
		return c
	}
	game = &stored.ContestGame{MatchId: game.GetMatchId(), Deal: game.GetDeal(), Entrants: game.GetEntrants()}
	if !c.Over {
		game.MoveCount = int32(m.MoveCount)
		next.noteMoves(game)
	}
	next.forgetUnseen(game.GetEntrants()...)
	if !m.Over() {
		next.Live = append(slices.Clip(next.Live), game)
		return &next
	}
	game.Reason = stored.Reason_REASON_ABANDONED
	if !c.Over {
		next.decide(game, m.Ended)
	}
	next.countForfeits(game)
	next.noteUnseen(game, m.UpdateTime)
	next.notePresence(game, m.UpdateTime)
	next.Finished, next.LastResultTime = append(next.Finished, game), m.UpdateTime
	next.endIfDecided()
	return &next
}

// newGame returns a match's place in the contest. It has none if damage took the start that
// it belongs to.
func (c *Contest) newGame(m match.Summary) *stored.ContestGame {
	entrants, known := c.indexesOf(m.Setup.GetSeats())
	if !c.Started || !known {
		return nil
	}
	return &stored.ContestGame{MatchId: uint64(m.ID), Deal: m.Setup.GetContest().GetDeal(), Entrants: entrants}
}

// indexesOf returns the entrants in some seats, and whether the contest has them all.
func (c *Contest) indexesOf(seats []*stored.Seat) (entrants []int32, known bool) {
	for _, seat := range seats {
		entrants = append(entrants, int32(indexOf(c.Entrants, seat)))
	}
	return entrants, !slices.Contains(entrants, -1)
}

// decide gives a game the result of its match, unless a withdrawal came first where all play all. The
// standings have shown the game as decided since then, and the match may have ended before it was conceded.
func (c *Contest) decide(game *stored.ContestGame, ended *stored.Ended) {
	game.Reason, game.Results, game.Points, game.Forfeit = ended.GetReason(), ended.GetResults(), ended.GetPoints(), ended.GetForfeit()
	switch loser := c.firstWithdrawn(game.GetEntrants()); {
	case len(game.GetResults()) == 0: // only a stop abandons a match, so damage took its record
		c.markStopped()
	case loser != 0 && !c.Arena():
		game.Reason, game.Results = stored.Reason_REASON_RESIGNED, match.LostBy(loser, len(game.GetEntrants()))
		game.Forfeit = !hasMoved(game, loser-1)
	default:
		for seat, result := range game.GetResults() {
			if result != stored.Result_RESULT_WIN {
				c.noteFailureToMove(game, seat)
			}
		}
	}
}

// scored returns the finished games that have a result. The others were abandoned at a stop, so they are the last.
func (c *Contest) scored() []*stored.ContestGame {
	n := len(c.Finished)
	for n > 0 && len(c.Finished[n-1].GetResults()) == 0 {
		n--
	}
	return c.Finished[:n]
}

// hasMoved reports whether the seat with this index has moved. Seat 1 starts, and the seats alternate.
func hasMoved(game *stored.ContestGame, seat int) bool { return int(game.GetMoveCount()) > seat }

func (c *Contest) allHaveMoved(game *stored.ContestGame) bool {
	return !slices.ContainsFunc(game.GetEntrants(), func(i int32) bool { return c.attendance[i] != stored.Attendance_ATTENDANCE_MOVED })
}

func (c *Contest) noteMoves(game *stored.ContestGame) {
	for seat, entrant := range game.GetEntrants() {
		if hasMoved(game, seat) {
			c.raiseAttendance(entrant, stored.Attendance_ATTENDANCE_MOVED)
		}
	}
}

// noteFailureToMove is called when the seat with this index gives a game up, or runs out of time.
// That counts against its entrant only if their first move was due.
func (c *Contest) noteFailureToMove(game *stored.ContestGame, seat int) {
	if int(game.GetMoveCount()) == seat {
		c.raiseAttendance(game.GetEntrants()[seat], stored.Attendance_ATTENDANCE_ABSENT)
	}
}

func (c *Contest) raiseAttendance(entrant int32, to stored.Attendance) {
	if c.attendance[entrant] < to {
		c.attendance = replaced(c.attendance, entrant, to)
	}
}

// isAbsent is never so in an arena, which pauses whoever makes no move and leaves each game as it ended.
func (c *Contest) isAbsent(entrant int32) bool {
	return !c.Arena() && c.attendance != nil && c.attendance[entrant] == stored.Attendance_ATTENDANCE_ABSENT
}

// result returns how a pairing ended for the seat with this index, if it is decided. Its game
// is nil if it has no match.
func (c *Contest) result(p Pairing, game *stored.ContestGame, seat int) (_ stored.Result, forfeit bool) {
	switch played := len(game.GetResults()) > 0; {
	case !played && !c.hasWithdrawn(c.entrantsOf(&p)):
		return stored.Result_RESULT_UNSPECIFIED, false
	case c.isAbsent(p.seats[seat]):
		// Even if the opponent failed first, which only the schedule decided.
		return stored.Result_RESULT_LOSS, true
	case played:
		result := game.GetResults()[seat]
		return result, game.GetForfeit() && result == stored.Result_RESULT_LOSS
	case c.firstWithdrawn(c.entrantsOf(&p)) == seat+1:
		return stored.Result_RESULT_LOSS, true
	}
	return stored.Result_RESULT_WIN, false
}
