package convert

import (
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/pairing"
)

// FindRequest converts a player's request to be paired.
func FindRequest(player string, req *gamesv1.FindMatchRequest) pairing.FindRequest {
	return pairing.FindRequest{Player: player, Game: req.GetGame(), Clock: ClockRequest(req), RequestID: req.GetRequestId()}
}

// RematchRequest converts a player's request to play a match again.
func RematchRequest(player string, _ *match.Match, req *gamesv1.RematchRequest) match.RematchRequest {
	return match.RematchRequest{Player: player, SameStart: req.GetSameStart()}
}
