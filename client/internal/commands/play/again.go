package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) againCommand() *cli.Command {
	return &cli.Command{
		Name:         "again",
		Summary:      "play the same opponent again, with the seats swapped",
		Details:      "Against a person, whoever types it first invites the other, who accepts by typing it too. The rematch of a rated match is rated. A match from a chosen position or seed is shown first at a terminal, and needs join in a script.",
		OpensMatch:   true,
		ChangesMatch: true,
		Run:          g.again,
	}
}

func (g *group) again(ctx context.Context, call cli.Call) error {
	last, err := g.lastPlayed(ctx, call)
	if err != nil {
		return err
	}
	if len(last.GetYourSeats()) == 0 {
		return failure.Suggest(failure.Errorf(failure.NotSeated, "you did not play in match %s", last.GetId()), "Start your own with:", "new", last.GetGame())
	}
	if program, found := g.Opponent.Programs().Find(last.GetId()); found {
		return g.createAgainst(ctx, program, programRematch(last, program.Seat, g.chosenPosition(last)))
	}
	switch offer, err := g.findRematchOffer(ctx, last); {
	case err != nil:
		return err
	case offer != nil:
		return g.acceptRematch(ctx, offer)
	case current.IsWaiting(last):
		g.Out.Notice("Your last match has yet to begin, so here it is again.")
		return g.Opener.Open(ctx, last.GetId())
	}
	return g.askForRematch(ctx, last)
}

// lastPlayed fetches the match that a call means, finished or not.
func (g *group) lastPlayed(ctx context.Context, call cli.Call) (*gamesv1.Match, error) {
	id, err := g.Selection.LastPlayedID(ctx, call.Target())
	if err != nil {
		return nil, err
	}
	if _, err := g.Account.SignIn(ctx); err != nil { // to learn the user's seat
		return nil, err
	}
	return api.Match(ctx, g.API.Matches, id)
}

func (g *group) askForRematch(ctx context.Context, last *gamesv1.Match) error {
	position := g.chosenPosition(last)
	response, err := g.API.Pairing.Rematch(ctx, &gamesv1.RematchRequest{MatchId: last.GetId(), SameStart: position != ""})
	if err != nil {
		return err
	}
	if response.GetMatch().GetInvited() { // the opponent asked a moment ago, with a chosen start
		return g.acceptRematch(ctx, response.GetMatch())
	}
	return g.openCreated(ctx, response.GetMatch().GetId(), position)
}

// findRematchOffer returns the invitation that again accepts after last, or nil if
// there is none. Last must be freshly fetched, since the opponent is recognised by
// today's name.
func (g *group) findRematchOffer(ctx context.Context, last *gamesv1.Match) (*gamesv1.Match, error) {
	request := &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: api.MaxPageSize}
	offers, err := api.FindMatches(ctx, g.API.Matches, request, 1, func(m *gamesv1.Match) bool { return current.IsRematchOffer(m, last) })
	if len(offers.GetMatches()) == 0 {
		return nil, err
	}
	return offers.GetMatches()[0], nil
}

// chosenPosition returns the position that the user chose for m in this run, or "".
func (g *group) chosenPosition(m *gamesv1.Match) string {
	if m.GetId() == g.lastCreated.matchID {
		return g.lastCreated.position
	}
	return ""
}

// programRematch asks for a match like last, in the seat that the user's program had. Rematch cannot
// swap the seats, since to the server the user holds both.
func programRematch(last *gamesv1.Match, programSeat int32, position string) *gamesv1.CreateMatchRequest {
	request := &gamesv1.CreateMatchRequest{Game: last.GetGame(), Seat: programSeat, Position: position, IsPublic: last.GetIsPublic()}
	if position == "" {
		request.Options = last.GetOptions()
	}
	return request
}

func (g *group) acceptRematch(ctx context.Context, offer *gamesv1.Match) error {
	if current.HasChosenStart(offer) && !g.Out.Interactive() { // at a terminal, Join asks
		err := failure.Errorf(failure.NotAllowed, "%s asks for another match, which again does not accept unseen. %s", render.Creator(offer), render.ChosenStart(offer))
		err = failure.Suggest(err, "See it with:", "board", "--match", offer.GetId())
		err = failure.Suggest(err, "Accept with:", "join", offer.GetId())
		return failure.Suggest(err, "Or decline with:", "resign", offer.GetId())
	}
	return g.Opener.Join(ctx, offer.GetId())
}
