package render

import (
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Timed is a message that may have a clock of either kind.
type Timed interface {
	GetClock() *durationpb.Duration
	GetBank() *gamesv1.TimeBank
}

// Clock returns a clock as "30s a move" or "5m+3s", or "" if there is none.
func Clock(t Timed) string {
	switch bank := t.GetBank(); {
	case bank != nil:
		return formatClock(bank.GetInitial().AsDuration()) + "+" + formatClock(bank.GetIncrement().AsDuration())
	case t.GetClock() != nil:
		return formatClock(t.GetClock().AsDuration()) + " a move"
	}
	return ""
}

// banks shows what two players have left. Machines have no clock, so against one the line
// about the turn is enough.
func (s Screen) banks(m *gamesv1.Match) string {
	left := m.GetBankLeft()
	if len(left) < 2 || m.GetSeatToMove() == 0 || slices.ContainsFunc(m.GetSeats(), IsMachine) {
		return ""
	}
	return s.bySeat("Clocks", m, len(left), func(i int) string {
		if int32(i+1) == m.GetSeatToMove() && m.GetTimeLeft() != nil {
			return formatClock(m.GetTimeLeft().AsDuration())
		}
		return formatClock(left[i].AsDuration())
	})
}

// formatClock writes a time to the second, without the zeros of 5m0s or 1h0m0s.
func formatClock(d time.Duration) string {
	text := d.Round(time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
