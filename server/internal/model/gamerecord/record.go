// Package gamerecord writes and reads the game record: a match as a short text
// that people may keep, send and edit. docs/records.md describes the format.
package gamerecord

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// MaxSize is the most bytes in a record, as UTF-8.
const MaxSize = 1 << 20

const (
	magic         = "gamesd-record"
	latestVersion = 2
	unfinished    = "unfinished"
	lineWidth     = 72
)

// These words are a stored format, so they do not follow the enums' names.
var (
	reasonWords = map[stored.Reason]string{
		stored.Reason_REASON_UNSPECIFIED: unfinished,
		stored.Reason_REASON_PLAYED_OUT:  "played-out",
		stored.Reason_REASON_RESIGNED:    "resigned",
		stored.Reason_REASON_TIMED_OUT:   "timed-out",
		stored.Reason_REASON_AGREED:      "agreed",
		stored.Reason_REASON_REPETITION:  "repetition",
		stored.Reason_REASON_MOVE_LIMIT:  "move-limit",
		stored.Reason_REASON_CANCELLED:   "cancelled",
		stored.Reason_REASON_ABANDONED:   "abandoned",
		stored.Reason_REASON_REFUTED:     "refuted",
	}
	resultWords = map[stored.Result]string{
		stored.Result_RESULT_WIN:  "win",
		stored.Result_RESULT_LOSS: "loss",
		stored.Result_RESULT_DRAW: "draw",
	}
)

// A Record is a game and who played it. It never holds a seed.
type Record struct {
	Seats   []*stored.Seat
	Line    engine.Line
	Reason  stored.Reason // unspecified while the game is unfinished
	Results []stored.Result
	RetryOf *match.ID // nil unless the game is a retry

	// A save names the match that it was taken from, and when, and has its clock.
	// In any other record these are zero.
	Match    match.ID
	Sequence int
	Clock    match.Clock
	BankLeft []int64 // by seat, in milliseconds; nil without a bank

	// Turns has the times and logs of a game that a judge refereed, and is nil for any other.
	Turns *stored.Turns

	// Comments are written after the seats, and are not read back.
	Comments []string
}

// Of returns the record of a match, in which name gives the name for each player's ID.
func Of(m *match.Match, name func(id string) string) Record {
	var seats []*stored.Seat
	for _, seat := range m.Setup.GetSeats() {
		seats = append(seats, &stored.Seat{Player: m.NameIn(seat, name), Reserved: seat.GetReserved(), Level: seat.GetLevel()})
	}
	return Record{Seats: seats, Line: m.Line, Reason: m.Ended.GetReason(), Results: m.Ended.GetResults(), RetryOf: m.RetryOf(), Comments: comments(m)}
}

// comments returns what the record of a puzzle or a competitive match says besides the game.
func comments(m *match.Match) []string {
	if puzzle := m.Setup.GetPuzzle(); puzzle != nil {
		return []string{fmt.Sprintf("puzzle %s seed %d", puzzle.GetLevel(), puzzle.GetSeed())}
	}
	if !m.Competitive() {
		return nil
	}
	kind := "rated"
	if deal := m.Setup.GetContest(); deal != nil {
		kind = fmt.Sprintf("contest %s deal %d", match.ID(deal.GetContestId()), deal.GetDeal()+1)
	}
	lines := []string{
		"id " + m.ID.String(),
		kind,
		"date " + time.UnixMilli(m.Setup.GetCreateTime()).UTC().Format(time.RFC3339),
		"clock " + match.ClockOf(m.Setup).String(),
	}
	if komi := m.Setup.GetKomi(); komi > 0 {
		lines = append(lines, fmt.Sprint("komi ", komi))
	}
	if points := m.Ended.GetPoints(); len(points) > 0 {
		lines = append(lines, "points "+strings.Trim(fmt.Sprint(points), "[]"))
	}
	return lines
}

// HasPlayer reports whether any seat is not a machine's.
func (r Record) HasPlayer() bool {
	return slices.ContainsFunc(r.Seats, func(s *stored.Seat) bool { return s.GetLevel() == "" })
}

// version returns the lowest format that can hold the record, so that most can be read by any server.
func (r Record) version() int {
	if r.HasPlayer() && r.RetryOf == nil && r.Clock == (match.Clock{}) && r.Line.Status().Komi == 0 && r.Reason != stored.Reason_REASON_REFUTED {
		return 1
	}
	return 2
}

// String returns the record's text. To stay within MaxSize it leaves out the turns' logs, and
// then their times.
func (r Record) String() string {
	for _, turns := range []*stored.Turns{r.Turns, match.WithoutLogs(r.Turns)} {
		if text := r.text(turns); len(text) <= MaxSize {
			return text
		}
	}
	return r.text(nil)
}

func (r Record) text(turns *stored.Turns) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s %d\ngame %s\n", magic, r.version(), r.Line.Game().Info().ID)
	for i, seat := range r.Seats {
		fmt.Fprintf(&b, "seat %d %s\n", i+1, seatWords(seat))
	}
	for _, comment := range r.Comments {
		b.WriteString("# " + comment + "\n")
	}
	if r.RetryOf != nil {
		fmt.Fprintf(&b, "retry %s\n", r.RetryOf)
	}
	if r.Sequence != 0 {
		fmt.Fprintf(&b, "match %s sequence %d\n", r.Match, r.Sequence)
	}
	b.WriteString(r.clockLines())
	start := "start " + r.Line.Start().String()
	if len(start) > lineWidth {
		start = strings.ReplaceAll(start, "/", "/\n      ")
	}
	b.WriteString(start + "\n")
	for i, step := range r.Line.Steps() {
		fmt.Fprintf(&b, "%d. %s", i+1, step.Move)
		if step.Chance != "" {
			b.WriteString(" +" + step.Chance)
		}
		endTurn(&b, turns, i+1)
	}
	b.WriteString("result " + outcomeWords(r.Reason, r.Results))
	endTurn(&b, turns, r.Line.Len()+1)
	return b.String()
}

func seatWords(seat *stored.Seat) string {
	switch {
	case seat.GetLevel() != "":
		return "machine " + seat.GetLevel()
	case seat.GetReserved():
		return "invited " + seat.GetPlayer()
	case seat.GetPlayer() != "":
		return "player " + seat.GetPlayer()
	}
	return "open"
}

func outcomeWords(reason stored.Reason, results []stored.Result) string {
	words := []string{reasonWords[reason]}
	for _, result := range results {
		words = append(words, resultWords[result])
	}
	return strings.Join(words, " ")
}
