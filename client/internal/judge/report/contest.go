package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/sheet"
)

// shownLosses is how many of a contest's games a page reviews.
const shownLosses = 3

// A Game is a finished match, as one of its entrants played it.
type Game struct {
	Match *gamesv1.ContestMatch
	Seat  int // an index into the match's seats
}

// LastPositions returns at most so many positions from the end of a match, or none if it cannot be shown.
type LastPositions func(matchID string, count int) ([]*gamesv1.MatchPosition, error)

type contestPage struct {
	page
	Contest  *gamesv1.Contest
	Standing *gamesv1.ContestStanding
	Terms    string
	Rows     []row
}

// A row is a game in words. A game for one has no opponent, and Alak has no points.
type row struct {
	Opponent, Result, Points, Ending string
	Deal, Seat                       int

	matchID      string
	lost         bool
	opponentRank int32
	lead         int32 // in points, at the end
}

// ContestPage returns the page of one program in a judged contest. The language is "en" or "es".
func ContestPage(
	ctx context.Context, c *gamesv1.Contest, s *gamesv1.ContestStanding, games []Game, language string, positions LastPositions,
) ([]byte, error) {
	w := words{sheet.Language(language)}
	p := contestPage{Contest: c, Standing: s, page: w.pageOf(
		judge.Entrant{Player: s.GetPlayer(), Name: s.GetName(), ID: s.GetId(), Source: s.GetProgram()},
		cmp.Or(c.GetTitle(), w.Choose("Contest ", "Torneo ")+c.GetId()))}
	p.Warning, p.Note = sheet.Unfinished(c, w.Language), strings.TrimSpace(w.Choose(s.GetNote(), s.GetNoteEs()))
	p.Terms = w.terms(&gamesv1.Match{Game: c.GetGame(), Options: c.GetOptions(), Clock: c.GetClock(), Bank: c.GetBank()}, int(c.GetDeals()))
	for _, game := range games {
		p.Rows = append(p.Rows, p.row(game))
	}
	slices.SortFunc(p.Rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.opponentRank, b.opponentRank), cmp.Compare(a.Deal, b.Deal), cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.lead, b.lead))
	})
	if err := p.reviewLosses(ctx, positions); err != nil {
		return nil, err
	}
	return render("contest.html", p)
}

// reviewLosses reviews the games that were lost to the weakest opponents, and by the most.
func (p *contestPage) reviewLosses(ctx context.Context, positions LastPositions) error {
	game, err := judge.FindGame(p.Contest.GetGame())
	if err != nil {
		return err
	}
	losses := slices.DeleteFunc(slices.Clone(p.Rows), func(r row) bool { return !r.lost })
	slices.SortStableFunc(losses, func(a, b row) int {
		return cmp.Or(cmp.Compare(b.opponentRank, a.opponentRank), cmp.Compare(a.lead, b.lead))
	})
	if game.Info().Seats == 1 { // with equal points, they are most likely one game
		losses = slices.CompactFunc(losses, func(a, b row) bool { return a.lead == b.lead })
	}
	for _, r := range losses {
		if len(p.Losses) == shownLosses {
			break
		}
		last, err := positions(r.matchID, shownTurns*game.Info().Seats+1)
		if err != nil {
			return err
		}
		turns, err := turnsAmong(game, last, r.Seat)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(turns, func(t turn) bool { return t.move != nil }) {
			reviewed, err := p.review(ctx, p.heading(r.Opponent, r.Deal, r.Seat, r.Points), turns)
			if err != nil {
				return err
			}
			p.Losses = append(p.Losses, reviewed)
		}
	}
	return nil
}

// turnsAmong returns a seat's turns in a run of a match's positions.
func turnsAmong(game engine.Game, positions []*gamesv1.MatchPosition, seat int) (turns []turn, err error) {
	var before engine.Line
	seen := func(t *gamesv1.Turn) referee.Turn {
		return referee.Turn{Time: t.GetTime().AsDuration(), Log: wording.SanitizeLines(t.GetLog())}
	}
	for i, p := range positions {
		position, err := game.Parse(p.GetPosition().GetNotation())
		if err != nil {
			return nil, err
		}
		if i > 0 && before.Status().Seat == seat {
			move, err := before.Position().ParseMove(p.GetLastMove().GetMove().GetNotation())
			if err != nil || !slices.Contains(before.Position().Moves(), move) {
				return nil, fmt.Errorf("the server shows a move that is not legal in %s", before.Position())
			}
			turns = append(turns, turn{Turn: seen(p.GetTurn()), Number: int(p.GetNumber()), before: before, move: move, after: position.Status()})
		}
		if before = engine.NewLine(game, position); p.GetFailedTurn() != nil && before.Status().Seat == seat {
			turns = append(turns, turn{Turn: seen(p.GetFailedTurn()), Number: int(p.GetNumber()) + 1, before: before})
		}
	}
	return turns, nil
}

func (p contestPage) Started() bool {
	return p.Standing.GetWithdrawal() != gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED
}

// Tied tells whether another entrant has the student's rank.
func (p contestPage) Tied() bool {
	return slices.ContainsFunc(p.Contest.GetStandings(), func(s *gamesv1.ContestStanding) bool {
		return s != p.Standing && s.GetRank() == p.Standing.GetRank()
	})
}

// Unplayed returns how many of the student's results came of a withdrawal, and have no game.
func (p contestPage) Unplayed() int {
	return int(p.Standing.GetWins()+p.Standing.GetDraws()+p.Standing.GetLosses()) - len(p.Rows)
}

func (p contestPage) row(g Game) row {
	m, result := g.Match, gamesv1.Result_RESULT_UNSPECIFIED
	if results := m.GetOutcome().GetResults(); g.Seat < len(results) {
		result = results[g.Seat]
	}
	r := row{
		Deal: int(m.GetDeal()), Seat: g.Seat + 1, Points: score(m.GetPoints(), g.Seat), Result: p.result(result), Ending: p.ending(m.GetOutcome().GetReason(), result),
		matchID: m.GetMatchId(), lost: result == gamesv1.Result_RESULT_LOSS && !m.GetForfeit(),
	}
	for i, points := range m.GetPoints() {
		if i != g.Seat {
			points = -points
		}
		r.lead += points
	}
	for i, seat := range m.GetSeats() {
		if i != g.Seat {
			r.Opponent, r.opponentRank = p.opponent(seat)
		}
	}
	return r
}

// opponent knows a classmate only by their rank.
func (p contestPage) opponent(seat *gamesv1.Seat) (name string, rank int32) {
	for _, s := range p.Contest.GetStandings() {
		if s.GetPlayer() == seat.GetPlayer() && s.GetLevel() == seat.GetLevel() {
			rank = s.GetRank()
		}
	}
	return cmp.Or(seat.GetLevel(), fmt.Sprint(p.Choose("no.\u00a0", "el n.º\u00a0"), rank)), rank
}

func (p contestPage) result(result gamesv1.Result) string {
	switch result {
	case gamesv1.Result_RESULT_WIN:
		return p.Choose("Won", "Victoria")
	case gamesv1.Result_RESULT_LOSS:
		return p.Choose("Lost", "Derrota")
	case gamesv1.Result_RESULT_DRAW:
		return p.Choose("Drawn", "Tablas")
	}
	return p.Choose("Not scored", "No puntúa")
}

// ending is "" for a game that was played out. A program resigns only by a fault.
func (p contestPage) ending(reason gamesv1.OutcomeReason, result gamesv1.Result) string {
	switch won := result == gamesv1.Result_RESULT_WIN; {
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED && won:
		return p.Choose("the opponent failed", "el rival falló")
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED:
		return p.Choose("your program failed", "tu programa falló")
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT:
		return p.Choose("on time", "por tiempo")
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_REPETITION:
		return p.Choose("by repetition", "por repetición")
	case reason == gamesv1.OutcomeReason_OUTCOME_REASON_MOVE_LIMIT:
		return p.Choose("by the limit on moves", "por el límite de jugadas")
	}
	return ""
}
