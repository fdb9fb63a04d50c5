package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// IdleLimit is how long a match may go without a change before it counts as abandoned.
const IdleLimit = 30 * day

// A Plan is a match that has been validated and dealt, and is ready to be created.
type Plan struct {
	Line   engine.Line // the start, and any moves that were made elsewhere
	Seats  []*stored.Seat
	Seed   engine.Seed
	Clock  Clock
	Public bool
	// BankLeft has each seat's bank, in milliseconds, if they do not start full.
	BankLeft []int64

	// The creator gave the start or the seed, which a guest should know.
	ChosenPosition, ChosenSeed bool

	Rated      bool
	DrawSeats  bool                // when the second player joins
	RematchOf  *ID                 // nil unless it is a rematch
	RetryOf    *ID                 // nil unless it is a retry
	LoadedFrom *ID                 // nil unless it goes on from a save of that match
	Contest    *stored.ContestDeal // nil outside a contest
	Puzzle     *stored.Puzzle      // nil unless it is one

	// DealOptions are those of the first deal, if going on after a win has changed them since.
	DealOptions map[string]int32

	Turns *stored.Turns // nil unless a judge refereed the moves

	// Reason and Results are set for a game that was finished elsewhere.
	Reason  stored.Reason
	Results []stored.Result
	// Importer is set for such a game if no player has a seat in it.
	Importer string
}

// Finished reports whether the plan is for a match that is over from the start.
func (p Plan) Finished() bool { return p.Reason != stored.Reason_REASON_UNSPECIFIED }

// Create returns the first record of the planned match.
func Create(p Plan, requestCheck uint64, now time.Time) (*stored.Match, error) {
	switch {
	case len(p.Seats) > MaxSeats:
		return nil, refusal.NotAllowed.Because("%s has %d seats: this server hosts games of at most %d", p.Line.Game().Info().ID, len(p.Seats), MaxSeats)
	case p.Line.Status().Over() && !p.Finished():
		return nil, refusal.MatchOver.Because("the game is already over in that position: start from one that has a move to make")
	case p.Line.Len() > MaxMoves:
		return nil, refusal.LimitExceeded.Because("%d moves are too many: the limit is %d events in a match", p.Line.Len(), MaxEvents)
	}
	created := &stored.Created{
		DealOptions: p.DealOptions,
		Setup: &stored.Setup{
			Game:       p.Line.Game().Info().ID,
			Seats:      p.Seats,
			Public:     p.Public,
			CreateTime: now.UnixMilli(),

			ChosenPosition: p.ChosenPosition,
			ChosenSeed:     p.ChosenSeed,
			Rated:          p.Rated,
			DrawSeats:      p.DrawSeats,
			RematchOf:      (*uint64)(p.RematchOf),
			RetryOf:        (*uint64)(p.RetryOf),
			LoadedFrom:     (*uint64)(p.LoadedFrom),
			Komi:           int32(p.Line.Status().Komi),
			Contest:        p.Contest,
			Puzzle:         p.Puzzle,
		},
		Start:        p.Line.Start().String(),
		Seed:         p.Seed[:],
		RequestCheck: requestCheck,
		Turns:        p.Turns,
	}
	p.Clock.Store(created.Setup)
	for _, step := range p.Line.Steps() {
		created.Moves = append(created.Moves, storedMove(&step))
	}
	b := recordBuilder{
		Match: &stored.Match{Time: now.UnixMilli(), Sequence: int32(p.Line.Len()), Change: &stored.Match_Created{Created: created}},
		setup: created.Setup,
		line:  p.Line,
	}
	b.BankLeft = p.BankLeft
	if b.BankLeft == nil && p.Clock.Bank > 0 {
		b.BankLeft = slices.Repeat([]int64{p.Clock.Bank.Milliseconds()}, len(p.Seats))
	}
	if !p.Finished() {
		return b.changed(), nil
	}
	b.Sequence++
	r := b.ended(p.Reason, p.Results)
	if p.Contest == nil {
		r.Ended.Imported, r.Ended.Importer = true, p.Importer
	} else if loser := slices.Index(p.Results, stored.Result_RESULT_LOSS) + 1; !p.Line.Status().Over() && loser != 0 {
		r.Ended.Forfeit = !b.hasMoved(loser)
	}
	return r, nil
}

func storedMove(step *engine.Step) *stored.Move {
	return &stored.Move{Notation: step.Move.String(), Chance: step.Chance}
}

// Join returns the record that seats the player, or nil if the player has a seat
// already.
func (m *Match) Join(player string, now time.Time) (*stored.Match, error) {
	if m.SeatOf(player) != 0 {
		return nil, nil
	}
	if d := m.checkJoin(player); d != allowed {
		return nil, m.explain(d, player)
	}
	seat := m.seatToJoin(player)
	joined := &stored.Joined{Player: player, Swapped: m.Setup.GetDrawSeats() && m.creation.seed.SwapsSeats()}
	if joined.Swapped {
		seat = len(m.Setup.GetSeats()) + 1 - seat
	}
	b := m.newRecord(seat, now)
	b.Change, b.setup = &stored.Match_Joined{Joined: joined}, seated(m.Setup, seat, joined)
	return b.changed(), nil
}

// seatToJoin returns the seat that is reserved for the player, or else an open one, or 0.
func (s Summary) seatToJoin(player string) int {
	return cmp.Or(s.ReservedFor(player), s.findSeat(func(s *stored.Seat) bool { return Vacant(s) && !s.GetReserved() }))
}
