// Package clocks times the turns of matches. A clock counts only the time in which the
// player's move could have been taken.
package clocks

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// Clocks has a clock for each turn of a player in a timed match. Machines have none,
// since they may have to wait for a CPU. It is safe for concurrent use.
type Clocks interface {
	// Left returns the time that the seat to move has left, and whether that is running down.
	// It is 0 and false if the turn has no clock or is past.
	Left(match.Summary) (left time.Duration, running bool)

	// Spent returns how much of its time the seat to move has used in this turn, and whether
	// that is all of it.
	Spent(context.Context, match.Summary) (spent time.Duration, expired bool, err error)

	// Wait returns nil once the seat to move has run out of time or the turn is past, and
	// otherwise the context's cause.
	Wait(context.Context, match.Summary) error

	// Halt stops a match's clock, if that has time left and is this server's alone, until
	// resume is called.
	Halt(match.ID) (resume func())
}

// Runs reports whether the seat to move has a clock.
func Runs(m match.Summary) bool { return m.Timed() && match.Holder(m.Seat(m.SeatToMove)) != "" }
