package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxLogBytes bounds the logs of one judged game.
const maxLogBytes = 64 << 10

// A JudgedGame is a whole game as a judge reports it, not yet validated.
type JudgedGame struct {
	Moves    []string
	Fault    *stored.Fault // by which the program to move loses, or nil
	TimedOut bool          // that fault is a loss on time
	Turns    *stored.Turns // not nil
}

// Replay returns the plan of the finished match in which a judge played g from p's start, or else
// what is wrong with g. It calls yield before each move, and fails if that does.
func (g JudgedGame) Replay(p Plan, yield engine.Yield) (_ Plan, err error) {
	if err := g.check(); err != nil {
		return Plan{}, err
	}
	for i, move := range g.Moves {
		if err := yield(); err != nil {
			return Plan{}, err
		}
		if p.Line, err = p.Line.PlayText(move, engine.Chance{Rand: p.Seed.Move(i + 1)}); err != nil {
			return Plan{}, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	switch status := p.Line.Status(); {
	case g.Fault != nil && (status.Over() || len(g.Moves) == MaxMoves):
		return Plan{}, errors.New("it has a fault, though its moves finish the game")
	case status.Over():
		p.Reason, p.Results = Outcome(status)
	case len(g.Moves) == MaxMoves:
		p.Reason, p.Results = stored.Reason_REASON_MOVE_LIMIT, Drawn(len(p.Seats))
	case g.Fault == nil:
		return Plan{}, errors.New("its moves leave the game unfinished, and it has no fault")
	case p.Seats[status.Seat-1].GetProgram() == "":
		return Plan{}, errors.New("it has a fault on a machine's turn")
	case g.TimedOut:
		p.Reason, p.Results = stored.Reason_REASON_TIMED_OUT, LostBy(status.Seat, len(p.Seats))
	default:
		p.Reason, p.Results = stored.Reason_REASON_RESIGNED, LostBy(status.Seat, len(p.Seats))
	}
	p.Turns, p.BankLeft = g.Turns, g.bankLeft(p)
	return p, nil
}

// check finds what is wrong with g whatever the game's rules are.
func (g JudgedGame) check() error {
	turns, logBytes := len(g.Moves), 0
	if g.Fault != nil {
		turns++
	}
	times, logs := g.Turns.GetMicroseconds(), g.Turns.GetLogs()
	for _, log := range logs {
		logBytes += len(log)
	}
	switch {
	case len(g.Moves) > MaxMoves:
		return fmt.Errorf("it has %d moves, and the limit is %d", len(g.Moves), MaxMoves)
	case g.TimedOut && g.Fault == nil:
		return errors.New("it is lost on time, and has no fault")
	case len(times) != turns:
		return fmt.Errorf("it has %s for %s", phrase.Plural(len(times), "time", "times"), phrase.Plural(turns, "turn", "turns"))
	case slices.ContainsFunc(times, func(t int64) bool { return t < 0 || t > IdleLimit.Microseconds() }):
		return errors.New("one of its turns has a time that no turn can take")
	case len(logs) != 0 && len(logs) != turns:
		return fmt.Errorf("it has %s for %s", phrase.Plural(len(logs), "log", "logs"), phrase.Plural(turns, "turn", "turns"))
	case logBytes > maxLogBytes:
		return fmt.Errorf("its logs have %d bytes, and the limit is %d KiB", logBytes, maxLogBytes>>10)
	}
	return nil
}

// bankLeft returns each seat's bank, in milliseconds, at the end of the game that p holds; or nil if it has no bank.
func (g JudgedGame) bankLeft(p Plan) (milliseconds []int64) {
	if p.Clock.Bank == 0 {
		return nil
	}
	left := slices.Repeat([]time.Duration{p.Clock.Bank}, len(p.Seats))
	for i, step := range p.Line.Steps() {
		spent := time.Duration(g.Turns.GetMicroseconds()[i]) * time.Microsecond
		left[step.Seat-1] = max(0, left[step.Seat-1]-spent) + p.Clock.Increment
	}
	if g.TimedOut {
		left[p.Line.Status().Seat-1] = 0
	}
	for _, bank := range left {
		milliseconds = append(milliseconds, bank.Milliseconds())
	}
	return milliseconds
}
