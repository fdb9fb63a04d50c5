// Package report writes a page for each student: one HTML file that needs no server,
// and shows nothing of a classmate but their name in the contest.
package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/sheet"
)

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageSource)) })

// IsPage tells whether a file is a page of this package's making.
func IsPage(file []byte) bool {
	return bytes.Contains(file, []byte(`<meta name="generator" content="gamecli">`))
}

// A Game is a finished match, as one of its entrants played it.
type Game struct {
	Match *gamesv1.ContestMatch
	Seat  int // an index into the match's seats
	// Record is the name of its record's file, which lies beside the page; "" if there is none.
	Record string
}

// ContestPage returns the page of one program in a judged contest. The language is "en" or "es".
func ContestPage(contest *gamesv1.Contest, standing *gamesv1.ContestStanding, games []Game, language string) ([]byte, error) {
	p := page{Language: sheet.Language(language), Contest: contest, Standing: standing}
	for _, game := range games {
		p.Rows = append(p.Rows, p.row(game))
	}
	slices.SortFunc(p.Rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.Opponent, b.Opponent), cmp.Compare(a.Deal, b.Deal), cmp.Compare(a.Seat, b.Seat))
	})
	var b bytes.Buffer
	err := pageTemplate().Execute(&b, p)
	return b.Bytes(), err
}

// A page is what the template reads.
type page struct {
	sheet.Language
	Contest  *gamesv1.Contest
	Standing *gamesv1.ContestStanding
	Rows     []row
}

// A row is a game in words. A game for one has no opponent, and Alak has no points.
type row struct {
	Opponent, Result, Points, Ending, Record string
	Deal, Seat                               int
}

func (p page) Warning() string { return sheet.Unfinished(p.Contest, p.Language) }

func (p page) Note() string {
	return strings.TrimSpace(p.Choose(p.Standing.GetNote(), p.Standing.GetNoteEs()))
}

func (p page) Started() bool {
	return p.Standing.GetWithdrawal() != gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED
}

// Tied tells whether another entrant has the student's rank.
func (p page) Tied() bool {
	return slices.ContainsFunc(p.Contest.GetStandings(), func(s *gamesv1.ContestStanding) bool {
		return s != p.Standing && s.GetRank() == p.Standing.GetRank()
	})
}

// Unplayed returns how many of the student's results came of a withdrawal, and have no game.
func (p page) Unplayed() int {
	return int(p.Standing.GetWins()+p.Standing.GetDraws()+p.Standing.GetLosses()) - len(p.Rows)
}

func (p page) Number(n float64) string {
	return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", p.Choose(".", ","), 1)
}

// Terms returns the game, its options, the deals and the clock.
func (p page) Terms() string {
	c := p.Contest
	terms := []string{c.GetGame()}
	if size := c.GetOptions().GetSize(); size > 0 {
		terms[0] += fmt.Sprintf(" %d×%[1]d", size)
	}
	if komi := c.GetOptions().GetKomi(); komi > 0 {
		terms = append(terms, fmt.Sprint("komi ", komi))
	}
	if target := c.GetOptions().GetTarget(); target > 0 {
		terms = append(terms, fmt.Sprint(p.Choose("target ", "meta "), target))
	}
	deals := fmt.Sprint(c.GetDeals(), p.Choose(" deal", " reparto"))
	if c.GetDeals() != 1 {
		deals += "s"
	}
	clock := p.seconds(c.GetClock().AsDuration()) + p.Choose(" a move", " por jugada")
	if bank := c.GetBank(); bank != nil {
		clock = fmt.Sprintf(p.Choose("%s a game, plus %s a move", "%s por partida, más %s por jugada"),
			p.seconds(bank.GetInitial().AsDuration()), p.seconds(bank.GetIncrement().AsDuration()))
	}
	return strings.Join(append(terms, deals, clock), " · ")
}

func (p page) seconds(d time.Duration) string { return p.Number(d.Seconds()) + "\u00a0s" }

func (p page) row(g Game) row {
	m, result := g.Match, gamesv1.Result_RESULT_UNSPECIFIED
	if results := m.GetOutcome().GetResults(); g.Seat < len(results) {
		result = results[g.Seat]
	}
	r := row{Deal: int(m.GetDeal()), Seat: g.Seat + 1, Record: g.Record, Result: p.result(result), Ending: p.ending(m.GetOutcome().GetReason(), result)}
	if g.Seat < len(m.GetPoints()) {
		r.Points = fmt.Sprint(m.GetPoints()[g.Seat])
	}
	for i, seat := range m.GetSeats() {
		if i == g.Seat {
			continue
		}
		r.Opponent = cmp.Or(seat.GetPlayer(), seat.GetLevel()+p.Choose(" (machine)", " (máquina)"))
		if i < len(m.GetPoints()) {
			r.Points += fmt.Sprint("–", m.GetPoints()[i])
		}
	}
	return r
}

func (p page) result(result gamesv1.Result) string {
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
func (p page) ending(reason gamesv1.OutcomeReason, result gamesv1.Result) string {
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
