package contest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxReported is the most games in one report.
const maxReported = 1000

// A Schedule is what a judge has left to play. It is empty once the contest is over.
type Schedule struct {
	Deals    []*stored.Deal
	Pairings []ScheduledPairing
}

// A ScheduledPairing is a pairing as a judge knows it.
type ScheduledPairing struct {
	Number, Deal int32
	Entrants     []int32 // by seat: an index into the contest's
}

// Schedule returns, for the organiser of a judged contest, the games that are not decided.
func (c *Contest) Schedule(caller string) (Schedule, error) {
	if err := c.requireJudge(caller, "read its schedule"); err != nil || c.Over {
		return Schedule{}, err
	}
	s, n := Schedule{Deals: c.deals}, int32(c.paired())
	for number := range int32(c.scheduled()) {
		if p := c.pairingAmong(n, number); c.isLeft(number, p) {
			s.Pairings = append(s.Pairings, ScheduledPairing{number, p.deal, c.entrantsOf(&p)})
		}
	}
	return s, nil
}

func (c *Contest) requireJudge(caller, action string) error {
	if err := c.requireOrganiser(caller, action); err != nil || c.Judged() {
		return err
	}
	return refusal.NotAllowed.Because("contest %s is not judged: the server starts its matches, and its entrants play them", c.ID)
}

func (c *Contest) isLeft(number int32, p Pairing) bool {
	return !c.reported.has(number) && !c.hasWithdrawn(c.entrantsOf(&p))
}

// skipDecided brings c.firstLeft up to date.
func (c *Contest) skipDecided() {
	n, end := int32(c.paired()), int32(c.scheduled())
	for c.firstLeft < end && !c.isLeft(c.firstLeft, c.pairingAmong(n, c.firstLeft)) {
		c.firstLeft++
	}
}

// A JudgedGame is the game that a judge reports for the pairing with a number.
type JudgedGame struct {
	Pairing int32
	MatchID string // that the judge asks for
	match.JudgedGame
}

// Report replays those of a judge's games that are not decided, and returns the record that counts them, or nil if
// there are none. It passes keep each one's only match record, with its entry in the contest's record. The caller
// stores the matches first, and changes an entry's MatchId if that is taken. Report calls yield for each move, and fails if that does.
func (c *Contest) Report(
	caller string, judged []JudgedGame, list games.List, now time.Time, yield engine.Yield, keep func(*stored.ReportedGame, *stored.Match) error,
) (*stored.Contest, error) {
	if err := c.requireJudge(caller, "report its games"); err != nil || c.Over {
		return nil, err
	}
	if len(judged) > maxReported {
		return nil, refusal.InvalidRequest.Because("the report has too many games: the limit is %d", maxReported)
	}
	d, report := draft{*c, list, now, yield, map[int32]match.Plan{}}, &stored.GamesReported{}
	d.reported = slices.Clone(c.reported)
	for _, g := range judged {
		entry, record, err := d.judge(g)
		if err != nil {
			return nil, cmp.Or(yield(), refusal.InvalidRequest.Because("the game of pairing %d is refused, and the report with it: %v", g.Pairing, err))
		}
		if entry == nil {
			continue
		}
		id, err := match.ParseID(g.MatchID)
		if err != nil {
			id = match.RandomID()
		}
		entry.MatchId = uint64(id)
		if err := keep(entry, record); err != nil {
			return nil, err
		}
		report.Games = append(report.Games, entry)
	}
	if len(report.Games) == 0 {
		return nil, nil
	}
	return &stored.Contest{Change: &stored.Contest_Reported{Reported: report}}, nil
}

// A draft is a contest with the games of a report so far. It takes each in turn, since one may withdraw an
// entrant of the next.
type draft struct {
	Contest
	list  games.List
	now   time.Time
	yield engine.Yield
	plans map[int32]match.Plan // by deal, so that each start is parsed once
}

// judge replays a game and counts it. It returns nils if the game is decided already.
func (d *draft) judge(g JudgedGame) (*stored.ReportedGame, *stored.Match, error) {
	if g.Pairing < 0 || int(g.Pairing) >= d.scheduled() {
		return nil, nil, errors.New("the schedule has no such pairing")
	}
	p := d.pairingAmong(int32(d.paired()), g.Pairing)
	if !d.isLeft(g.Pairing, p) {
		return nil, nil, nil
	}
	if d.skipDecided(); g.Pairing != d.firstLeft {
		return nil, nil, fmt.Errorf("pairing %d comes first", d.firstLeft)
	}
	record, err := d.replay(p, g.JudgedGame)
	if err != nil {
		return nil, nil, err
	}
	ended := record.GetEnded()
	entry := &stored.ReportedGame{
		Pairing: g.Pairing, MoveCount: record.GetMoveCount(),
		Ended: &stored.Ended{Reason: ended.GetReason(), Results: ended.GetResults(), Points: ended.GetPoints(), Forfeit: ended.GetForfeit()},
	}
	if g.Fault != nil {
		loser := p.seats[slices.Index(ended.GetResults(), stored.Result_RESULT_LOSS)]
		entry.WithdrawsLoser = ended.GetForfeit() && d.forfeits[loser]+1 >= maxForfeits
		if isNoteworthy(g.Fault, d.faults[loser]) {
			entry.Fault = g.Fault
		}
	}
	d.count(entry, p)
	return entry, record, nil
}

// replay returns the record of a pairing's finished match.
func (d *draft) replay(p Pairing, g match.JudgedGame) (_ *stored.Match, err error) {
	if err := checkFault(g.Fault); err != nil {
		return nil, err
	}
	plan, known := d.plans[p.deal]
	if !known {
		if plan, err = d.Plan(p, d.list, d.yield); err != nil {
			return nil, err
		}
		d.plans[p.deal] = plan
	}
	plan.Seats = d.Seats(d.entrantsOf(&p))
	if plan, err = g.Replay(plan, d.yield); err != nil {
		return nil, err
	}
	return match.Create(plan, 0, d.now)
}

// applyReport counts a record's games. If damage took an earlier record, its games are left to play again.
func (c *Contest) applyReport(report *stored.GamesReported) {
	n := int32(c.paired())
	c.reported = slices.Clone(c.reported)
	for _, entry := range report.GetGames() {
		c.Finished = append(c.Finished, c.count(entry, c.pairingAmong(n, entry.GetPairing())))
		c.pending--
	}
	c.skipDecided()
}

// count notes what a game shows of its entrants, and returns it as the contest keeps it. It changes no slice
// that c shares, but for c.reported.
func (c *Contest) count(entry *stored.ReportedGame, p Pairing) *stored.ContestGame {
	game := &stored.ContestGame{MatchId: entry.GetMatchId(), Deal: p.deal, Entrants: slices.Clone(c.entrantsOf(&p)), MoveCount: entry.GetMoveCount()}
	c.reported.add(entry.GetPairing())
	c.noteMoves(game)
	c.decide(game, entry.GetEnded())
	c.countForfeits(game)
	if reason := game.GetReason(); reason == stored.Reason_REASON_RESIGNED || reason == stored.Reason_REASON_TIMED_OUT {
		loser := p.seats[slices.Index(game.GetResults(), stored.Result_RESULT_LOSS)]
		c.faults = replaced(c.faults, loser, addFault(c.faults[loser], entry.GetFault()))
		if entry.GetWithdrawsLoser() {
			c.withdraw(withoutMoves(c.Entrants[loser]))
		}
	}
	return game
}

// Withdrawn returns the indexes of the entrants who play no more.
func (c *Contest) Withdrawn() (indexes []int32) {
	for i, e := range c.Entrants {
		if isWithdrawn(e) {
			indexes = append(indexes, int32(i))
		}
	}
	return indexes
}
