package render

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"google.golang.org/protobuf/proto"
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
func (s Screen) banks(label string, m *gamesv1.Match) string {
	left := m.GetBankLeft()
	if len(left) < 2 || m.GetSeatToMove() == 0 || slices.ContainsFunc(m.GetSeats(), IsMachine) {
		return ""
	}
	return s.bySeat(label, m, len(left), func(i int) string {
		if int32(i+1) == m.GetSeatToMove() && m.GetTimeLeft() != nil {
			return formatClock(m.GetTimeLeft().AsDuration())
		}
		return formatClock(left[i].AsDuration())
	})
}

// WithoutTimeLeft returns m as it is drawn above a [Screen.TimeLeft] line, where a time that
// stands still would read as a second clock.
func WithoutTimeLeft(m *gamesv1.Match) *gamesv1.Match {
	m = proto.CloneOf(m)
	m.TimeLeft, m.BankLeft = nil, nil
	return m
}

// TimeLeft returns the one row that shows a running clock, without a line end. With low, it
// leads with a warning.
func (s Screen) TimeLeft(m *gamesv1.Match, low bool) string {
	left := formatClock(m.GetTimeLeft().AsDuration())
	width := s.Width
	s.Width = 0
	line := "Time left for " + seatName(m, m.GetSeatToMove()) + ": " + s.Bold(left)
	if banks := s.banks("Time left", m); banks != "" {
		line = strings.TrimSpace(banks)
	} else if isYou(m, m.GetSeatToMove()) {
		line = "Time left: " + s.Bold(left)
	}
	if low {
		line = s.Warning(hurry) + " " + line
	}
	return ansi.Truncate(line, cmp.Or(width, math.MaxInt)-1, ">")
}

const hurry = "Your time is running out!"

// LowTime warns a player who cannot see their clock tick.
func LowTime(m *gamesv1.Match) string {
	return hurry + " You have " + formatClock(m.GetTimeLeft().AsDuration()) + " left."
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
