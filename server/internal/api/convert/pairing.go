package convert

import (
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/pairing"
)

// FindRequest converts a player's request to be paired.
func FindRequest(player string, req *gamesv1.FindMatchRequest) pairing.FindRequest {
	return pairing.FindRequest{Player: player, Game: req.GetGame(), Clock: ClockRequest(req), RequestID: req.GetRequestId()}
}

// Pools converts the pools in which players wait.
func Pools(pools []pairing.Pool) []*gamesv1.Pool {
	return mapSlice(pools, func(p pairing.Pool) *gamesv1.Pool {
		out, setup := &gamesv1.Pool{Game: p.Game, WaitingCount: int32(p.Waiting), YouWaitedLonger: p.YouWaitedLonger}, &stored.Setup{}
		p.Clock.Store(setup)
		out.Clock, out.Bank = clock(setup)
		return out
	})
}
