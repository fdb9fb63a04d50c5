package saves

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// View returns a match that only shows a game record: it is over, and no player sits in it.
// The same player and text always get the same match.
func (s *Service) View(ctx context.Context, player, text string) (*match.Match, error) {
	data := []byte(text)
	return s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: fmt.Sprintf("%x", sha256.Sum256(data)), Scope: "view", Class: pool.ForBytes(len(data)),
		Plan: func(yield engine.Yield) (match.Plan, error) {
			r, err := gamerecord.Parse(data, s.Games, yield)
			return match.Plan{
				Line: r.Line, Seats: namedSeats(r), Seed: games.NewSeed(nil), Turns: r.Turns, Importer: player,
				Reason: cmp.Or(r.Reason, stored.Reason_REASON_ABANDONED), Results: r.Results,
			}, err
		},
	})
}

// namedSeats returns a record's seats with programs in place of its players, whose names may be
// someone else's on this server. A name is cut to the length of a player's. Machines
// that played each other become programs too, or the match would be listed as an import.
func namedSeats(r gamerecord.Record) (seats []*stored.Seat) {
	for _, seat := range r.Seats {
		if seat.GetLevel() == "" || !r.HasPlayer() {
			seat = &stored.Seat{Program: fmt.Sprintf("%.24s", cmp.Or(seat.GetLevel(), seat.GetPlayer()))}
		}
		seats = append(seats, seat)
	}
	return seats
}
