package listing

import (
	"cmp"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Snapshot returns what Restore needs.
func (x *Index) Snapshot() *stored.ListingSnapshot {
	x.mu.RLock()
	defer x.mu.RUnlock()
	s := &stored.ListingSnapshot{Ticket: x.serial}
	for id, e := range x.live {
		s.Live = append(s.Live, &stored.LiveSnapshot{
			Id: uint64(id), Setup: e.summary.Setup, Tickets: slices.Clone(e.serials),
			Sequence: int32(e.summary.Sequence), SeatToMove: int32(e.summary.SeatToMove), MoveCount: int32(e.summary.MoveCount),
			UpdateTime: e.summary.UpdateTime, BankLeft: e.summary.BankLeft, TurnStart: e.turnStart,
			DrawOffer: int32(e.summary.DrawOffer), DeclinedDraw: int32(e.summary.DeclinedDraw),
		})
	}
	// In this order, restoring adds to each list at or near its end.
	slices.SortFunc(s.Live, func(a, b *stored.LiveSnapshot) int {
		return cmp.Compare(slices.Max(a.GetTickets()), slices.Max(b.GetTickets()))
	})
	for player, own := range x.players {
		s.Finished = append(s.Finished, &stored.FinishedSnapshot{Player: player, Ids: convertIDs[uint64](own.finished), Interrupted: uint64(own.interrupted)})
	}
	return s
}

// Restore fills an empty index from a snapshot.
func (x *Index) Restore(s *stored.ListingSnapshot) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.serial = s.GetTicket()
	for _, l := range s.GetLive() {
		x.add(&entry{serials: l.GetTickets(), turnStart: l.GetTurnStart(), summary: match.Summary{
			ID: match.ID(l.GetId()), Setup: l.GetSetup(),
			Sequence: int(l.GetSequence()), SeatToMove: int(l.GetSeatToMove()), MoveCount: int(l.GetMoveCount()),
			UpdateTime: l.GetUpdateTime(), BankLeft: l.GetBankLeft(),
			DrawOffer: int8(l.GetDrawOffer()), DeclinedDraw: int8(l.GetDeclinedDraw()),
		}})
	}
	for _, f := range s.GetFinished() {
		own := x.matchesOf(f.GetPlayer())
		own.finished, own.interrupted = convertIDs[match.ID](f.GetIds()), match.ID(f.GetInterrupted())
	}
}

func convertIDs[To, From ~uint64](ids []From) []To {
	converted := make([]To, len(ids))
	for i, id := range ids {
		converted[i] = To(id)
	}
	return converted
}
