package convert

import (
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/play/pairing"
)

// FindRequest converts a player's request to be paired.
func FindRequest(player string, req *gamesv1.FindMatchRequest) pairing.FindRequest {
	return pairing.FindRequest{Player: player, Game: req.GetGame(), Clock: ClockRequest(req), RequestID: req.GetRequestId()}
}
