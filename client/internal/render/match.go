package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Heading introduces a match: its id, who plays, and the game's variant.
func (s Screen) Heading(m *gamesv1.Match, game *gamesv1.Game) string {
	names := make([]string, len(m.GetSeats()))
	for i := range names {
		names[i] = seatName(m, int32(i+1))
	}
	heading := fmt.Sprintf("Match %s: %s", s.Bold(m.GetId()), strings.Join(names, " vs "))
	if text := terms(m); text != "" {
		heading += ", " + text
	}
	return s.Paragraph(heading) + s.Paragraph(s.Faint(game.GetSummary()))
}

// HowToMove tells a new player what to type, with one of m's legal moves as an example.
func (s Screen) HowToMove(m *gamesv1.Match) string {
	view, legal := gameViews[m.GetGame()], m.GetLegalMoves()
	advice := cmp.Or(view.howToMove, "Type moves to see what you can play")
	spaces := strings.NewReplacer(",", " ", "-", " ")
	typed := func(move *gamesv1.Move) string { return spaces.Replace(move.GetNotation()) }
	if view.example != "" && len(legal) > 0 {
		usual := slices.IndexFunc(legal, func(move *gamesv1.Move) bool { return typed(move) == view.example })
		advice += ", such as " + typed(legal[max(usual, 0)])
	}
	return s.Paragraph(s.Faint(advice + "."))
}

// Match shows how a match stands: the board, the points, the ratings and clocks,
// and whose turn it is or how it ended.
func (s Screen) Match(m *gamesv1.Match) string {
	if m.GetPosition() == nil {
		return s.hiddenDeal(m) + s.Status(m)
	}
	return s.Board(m.GetGame(), m.GetPosition(), m.GetLastMove()) + s.points(m) + s.Status(m)
}

func (s Screen) points(m *gamesv1.Match) string {
	points := m.GetPosition().GetPoints()
	if len(points) == 1 {
		return s.Paragraph(fmt.Sprintf("Score: %s after %s", s.Bold(fmt.Sprint(points[0])), phrase.Plural(m.GetMoveCount(), "move", "moves")))
	}
	return s.bySeat("Points", m, len(points), func(i int) string {
		if i == 1 && m.GetKomi() > 0 {
			return fmt.Sprintf("%d (with a komi of %d)", points[i], m.GetKomi())
		}
		return fmt.Sprint(points[i])
	})
}

// bySeat returns a line with a value for each of count seats, or "" if there are none.
func (s Screen) bySeat(label string, m *gamesv1.Match, count int, value func(index int) string) string {
	if count == 0 {
		return ""
	}
	parts := make([]string, count)
	for i := range parts {
		parts[i] = seatName(m, int32(i+1)) + " " + s.Bold(value(i))
	}
	return s.Paragraph(label + ": " + strings.Join(parts, ", "))
}

// Status says what a match waits for, or how it ended.
func (s Screen) Status(m *gamesv1.Match) string {
	switch m.GetState() {
	case gamesv1.MatchState_MATCH_STATE_WAITING:
		return s.waitingStatus(m)
	case gamesv1.MatchState_MATCH_STATE_OVER:
		return s.Paragraph(s.outcomeSentence(m)) + s.ratings(m)
	}
	if len(m.GetSeats()) == 1 && Clock(m) == "" {
		return "" // it is always the same turn
	}
	turn := seatName(m, m.GetSeatToMove()) + " to move"
	if m.GetYourTurn() && len(m.GetYourSeats()) == 1 {
		turn = s.Bold("Your turn") + sideSuffix(m, m.GetSeatToMove())
	}
	banks := s.banks("Clocks", m)
	if m.GetTimeLeft() != nil && banks == "" {
		turn += fmt.Sprintf(", with %s left", formatClock(m.GetTimeLeft().AsDuration()))
	}
	turn += "." + puzzleProgress(m)
	if offerer := m.GetDrawOfferSeat(); m.GetYourTurn() && offerer != 0 && offerer != m.GetSeatToMove() {
		if !s.takesBareCommands() {
			return s.ratings(m) + banks + s.Suggest(turn+" A draw is on offer. Play on, or accept with:", "draw")
		}
		turn += " A draw is on offer: type draw to accept, or play on."
	}
	return s.ratings(m) + banks + s.Paragraph(turn)
}

func (s Screen) waitingStatus(m *gamesv1.Match) string {
	text := ""
	if warning := ChosenStart(m); warning != "" {
		text = s.Paragraph(warning)
	}
	if m.GetInvited() {
		return text + s.Suggest("You are invited. Accept with:", "join", m.GetId())
	}
	return text + s.Paragraph(fmt.Sprintf("Waiting for %s to join.", awaitedPlayer(m)))
}

// Events describes what happened in a match, a line for each event. The outcome
// is left to Status.
func (s Screen) Events(m *gamesv1.Match, events []*gamesv1.MatchEvent) string {
	var b strings.Builder
	for _, event := range events {
		switch e := event.GetKind().(type) {
		case *gamesv1.MatchEvent_Joined:
			b.WriteString(s.Paragraph(e.Joined.GetSeat().GetPlayer() + " joined."))
		case *gamesv1.MatchEvent_Moved:
			b.WriteString(s.Moved(m, e.Moved))
		case *gamesv1.MatchEvent_Undone:
			b.WriteString(s.Paragraph(fmt.Sprintf("%s took back %s.", subject(m, e.Undone.GetSeat()), phrase.Plural(e.Undone.GetCount(), "move", "moves"))))
		case *gamesv1.MatchEvent_DrawOffered:
			b.WriteString(s.Paragraph(subject(m, e.DrawOffered.GetSeat()) + " offered a draw."))
		case *gamesv1.MatchEvent_DrawDeclined:
			b.WriteString(s.Paragraph(subject(m, e.DrawDeclined.GetSeat()) + " declined the draw."))
		}
	}
	return b.String()
}

// Moved describes one move and its effect. It returns "" if moved is nil.
func (s Screen) Moved(m *gamesv1.Match, moved *gamesv1.Moved) string {
	if moved == nil {
		return ""
	}
	if moved.GetSeat() == Opponent(m).GetNumber() {
		return s.Paragraph(s.movedSentence(m, moved)) + s.log(s.OpponentLog)
	}
	return s.Paragraph(s.movedSentence(m, moved))
}

func (s Screen) movedSentence(m *gamesv1.Match, moved *gamesv1.Moved) string {
	effect := ""
	if view, ok := gameViews[m.GetGame()]; ok {
		effect = view.effect(moved)
	}
	return fmt.Sprintf("%s played %s%s.", subject(m, moved.GetSeat()), s.Bold(moved.GetMove().GetNotation()), effect)
}

// Position shows a position outside any match, below its notation.
func (s Screen) Position(game string, p *gamesv1.Position, last *gamesv1.Moved) string {
	m := &gamesv1.Match{Game: game, Position: p, SeatToMove: p.GetSeatToMove(), Outcome: p.GetOutcome()}
	text := p.GetNotation() + "\n" + s.Board(game, p, last)
	if p.GetOutcome() != nil {
		text += s.Paragraph(s.outcomeSentence(m))
	}
	return text
}

// occupant is the short name of whoever holds a seat, or may take it.
func occupant(seat *gamesv1.Seat) string {
	switch seat.GetKind() {
	case gamesv1.SeatKind_SEAT_KIND_MACHINE:
		return seat.GetLevel()
	case gamesv1.SeatKind_SEAT_KIND_OPEN:
		return "anyone"
	}
	return seat.GetPlayer()
}

// seatName names a seat unambiguously, even where one player holds both.
func seatName(m *gamesv1.Match, number int32) string {
	seats := m.GetSeats()
	if number < 1 || int(number) > len(seats) {
		return fmt.Sprintf("Seat %d%s", number, sideSuffix(m, number))
	}
	name := occupant(seats[number-1])
	if sideSuffix(m, number) == "" && len(seats) == 2 && occupant(seats[0]) == occupant(seats[1]) {
		return fmt.Sprintf("%s (seat %d)", name, number)
	}
	return name + sideSuffix(m, number)
}

// sideSuffix is the game's name for a seat, such as " (x)", or "".
func sideSuffix(m *gamesv1.Match, number int32) string {
	if sides := gameViews[m.GetGame()].sides; number >= 1 && int(number) <= len(sides) && !seatsUndrawn(m) {
		return " (" + sides[number-1] + ")"
	}
	return ""
}

// IsMachine tells whether the server plays a seat.
func IsMachine(seat *gamesv1.Seat) bool { return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_MACHINE }

// IsProgram tells whether a program plays a seat.
func IsProgram(seat *gamesv1.Seat) bool { return seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_PROGRAM }

// Opponent returns the first seat that the user does not hold, or nil.
func Opponent(m *gamesv1.Match) *gamesv1.Seat {
	for _, seat := range m.GetSeats() {
		if !slices.Contains(m.GetYourSeats(), seat.GetNumber()) {
			return seat
		}
	}
	return nil
}

func isYou(m *gamesv1.Match, seat int32) bool { return slices.Equal(m.GetYourSeats(), []int32{seat}) }

// subject returns the subject of a sentence about a seat: "You", or its name.
func subject(m *gamesv1.Match, seat int32) string {
	if isYou(m, seat) {
		return "You"
	}
	return seatName(m, seat)
}

func awaitedPlayer(m *gamesv1.Match) string { return cmp.Or(Invitee(m), "someone") }

// Invitee returns the player for whom a seat is reserved, or "".
func Invitee(m *gamesv1.Match) string { return firstPlayer(m, gamesv1.SeatKind_SEAT_KIND_RESERVED) }

// Creator returns the name of the player who waits in m, a match that has not begun.
func Creator(m *gamesv1.Match) string { return firstPlayer(m, gamesv1.SeatKind_SEAT_KIND_PLAYER) }

func firstPlayer(m *gamesv1.Match, kind gamesv1.SeatKind) string {
	for _, seat := range m.GetSeats() {
		if seat.GetKind() == kind {
			return seat.GetPlayer()
		}
	}
	return ""
}
