package match

import (
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// PuzzlePlan returns the match in which the player, in the seat to move, is to win against
// the best machine.
func PuzzlePlan(player string, start engine.Line, id *stored.Puzzle) Plan {
	seats := []*stored.Seat{{Level: string(engine.Best)}, {Level: string(engine.Best)}}
	seats[start.Status().Seat-1] = &stored.Seat{Player: player}
	return Plan{Line: start, Seats: seats, Seed: games.NewSeed(&id.Seed), Puzzle: id}
}

// IsPuzzle reports whether the match is an attempt at a puzzle.
func (s Summary) IsPuzzle() bool { return s.Setup.GetPuzzle() != nil }

// PuzzleWinLost reports, on a machine's turn, whether this is a puzzle in which the player
// can no longer force a win.
func (m *Match) PuzzleWinLost(yield engine.Yield) (bool, error) {
	if !m.IsPuzzle() {
		return false, nil
	}
	defence := m.Line.Game().Analyze(m.Line, yield)[0]
	return defence.Exact && defence.Verdict != engine.Loss, yield()
}

// Refute is Play for the machine's move once a puzzle's win is lost, which also ends the match.
func (m *Match) Refute(move engine.Move, now time.Time) (*stored.Match, error) {
	b, err := m.newMoveRecord(move, 0, now)
	switch {
	case err != nil:
		return nil, err
	case b.line.Status().Over():
		return b.changed(), nil
	}
	b.Sequence++
	return b.lost(stored.Reason_REASON_REFUTED, b.line.Status().Seat), nil
}
