package contest

import (
	"cmp"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Standing is one entrant's results.
type Standing struct {
	Entrant *stored.Entrant
	Rank    int  // from 1; tied entrants share one
	Absent  bool // was asked for a move and has never made any
	MayWin  bool // in an arena: has finished a game, and was not thrown out

	// Both are sums of halves and quarters, so they compare exactly.
	Points, SonnebornBerger float64

	Wins, Draws, Losses int
	Forfeits            int             // of the Losses, those without a move
	Share               *arena.Estimate // nil in a game for one, in an arena, and before the first result

	// These are 0 once the contest is over.
	Playing   match.ID // under way
	GamesLeft int      // not decided, with any under way
	Pause     stored.Pause
	Unseen    match.ID // the latest match, if the entrant has yet to acknowledge its end

	// Crosstable has a cell for each opponent, in the order of the standings, or in a game for
	// one for each deal. An arena has none.
	Crosstable []Cell

	// These are nil unless the entrant is a program.
	Program *stored.Program
	Faults  *stored.Faults

	index int // in Contest.Entrants
	pairs pairScores
}

// A Cell is what an entrant took from one opponent or one deal.
type Cell struct {
	Points float64
	Games  int
}

// CrosstableCells returns how many cells the standings have in all.
func (c *Contest) CrosstableCells() int { return len(c.Entrants) * c.columns() }

func (c *Contest) columns() int {
	if c.Solo() {
		return int(c.Opened.GetDeals())
	}
	return len(c.Entrants)
}

// Standings returns the entrants, best first. It calls yield now and then, and fails if that does.
func (c *Contest) Standings(yield engine.Yield) ([]Standing, error) {
	standings := make([]Standing, len(c.Entrants))
	for i, e := range c.Entrants {
		standings[i] = Standing{Entrant: e, Absent: c.isAbsent(int32(i)), index: i}
	}
	for i, program := range c.Opened.GetJudging().GetPrograms() {
		s := &standings[len(c.Opened.GetLevels())+i]
		s.Program, s.Faults = program, c.faults[s.index]
	}
	if !c.Over {
		for _, game := range c.Live {
			for _, i := range game.GetEntrants() {
				standings[i].Playing = match.ID(game.GetMatchId())
			}
		}
		for _, u := range c.unseen {
			standings[u.GetEntrant()].Unseen = match.ID(u.GetMatchId())
		}
	}
	return c.format().score(standings, yield)
}

func (s *Standing) count(result stored.Result, forfeit bool, points float64) {
	switch result {
	case stored.Result_RESULT_WIN:
		s.Wins++
	case stored.Result_RESULT_LOSS:
		s.Losses++
	default:
		s.Draws++
	}
	if forfeit {
		s.Forfeits++
	}
	s.Points += points
}

func rank(standings []Standing) {
	compare := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
	}
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
