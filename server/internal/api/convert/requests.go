package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// Action converts a caller's action in m.
func Action(m *match.Match, a *gamesv1.Action) (action match.Action, err error) {
	action.Expected = int(a.GetExpectedSequence())
	switch a.GetKind().(type) {
	case *gamesv1.Action_Move:
		action.Kind = match.Move
		action.Move, err = forMatch(m).MoveText(m.Line.Position(), a.GetMove())
	case *gamesv1.Action_Resign:
		action.Kind = match.Resign
	case *gamesv1.Action_Undo:
		action.Kind = match.Undo
	case *gamesv1.Action_OfferDraw:
		action.Kind = match.OfferDraw
	case *gamesv1.Action_DeclineDraw:
		action.Kind = match.DeclineDraw
	case *gamesv1.Action_Abandon:
		action.Kind = match.Abandon
	default:
		err = refusal.InvalidRequest.Because("the action is empty: set one of move, resign, undo, offer_draw, decline_draw and abandon")
	}
	return action, err
}

// maxLaterMoves bounds the writes of one call.
const maxLaterMoves = 16

// LaterMoves returns the text of the moves that are to follow a request's action in m.
func LaterMoves(m *match.Match, req *gamesv1.ActRequest) (texts []string, err error) {
	switch moves := req.GetLaterMoves(); {
	case len(moves) == 0:
		return nil, nil
	case len(moves) > maxLaterMoves:
		return nil, refusal.LimitExceeded.Because("the later_moves are too many: the limit is %d in one request", maxLaterMoves)
	case len(m.Setup.GetSeats()) > 1 || req.GetAction().GetMove() == nil:
		return nil, refusal.InvalidRequest.Because("later_moves may only follow a move in a game for one")
	}
	for _, move := range req.GetLaterMoves() {
		text, err := forMatch(m).MoveText(m.Line.Position(), move)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// CreateRequest converts a player's request for a match.
func CreateRequest(player string, req *gamesv1.CreateMatchRequest) match.CreateRequest {
	return match.CreateRequest{
		Creator: player, Game: req.GetGame(), Opponent: req.GetOpponent(), Seat: int(req.GetSeat()),
		Options: Options(req.GetOptions()), Position: req.GetPosition(), Seed: req.Seed, Public: req.GetIsPublic(),
		Clock: ClockRequest(req), Rated: req.GetRated(),
	}
}

// Options converts a caller's options.
func Options(o *gamesv1.GameOptions) engine.Options { return boards.ReadOptions(o) }
