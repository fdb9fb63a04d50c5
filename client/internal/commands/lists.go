package commands

import (
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const largestPage = 200

var matchesCommand = command{
	usage:   "matches",
	summary: "list your matches and invitations",
	flags:   []string{"all"},
	run: func(a *app, ctx context.Context, c call) error {
		return a.list(ctx, c, &gamesv1.ListMatchesRequest{}, "You have no matches yet. Start one, such as with: new alak")
	},
}

var lobbyCommand = command{
	usage:   "lobby",
	summary: "list the public matches, to join or watch",
	flags:   []string{"all"},
	run: func(a *app, ctx context.Context, c call) error {
		return a.list(ctx, c, &gamesv1.ListMatchesRequest{Lobby: true}, "The lobby is empty. Open a match there with: new alak vs anyone --public")
	},
}

func (a *app) list(ctx context.Context, c call, request *gamesv1.ListMatchesRequest, ifEmpty string) error {
	list, err := a.listMatches(ctx, request)
	for err == nil && c.switched("all") && list.GetNextPageToken() != "" {
		request.PageSize, request.PageToken = largestPage, list.GetNextPageToken()
		var page *gamesv1.ListMatchesResponse
		page, err = a.listMatches(ctx, request)
		list.Matches, list.NextPageToken = append(list.Matches, page.GetMatches()...), page.GetNextPageToken()
	}
	if err != nil {
		return err
	}
	return a.out.answer(list, func(s render.Screen) string {
		if len(list.GetMatches()) == 0 {
			return s.Prose(ifEmpty)
		}
		text := a.matchTable(list)
		if list.GetNextPageToken() != "" {
			text += s.Prose("There are more: " + c.name() + " --all lists them.")
		}
		if slices.ContainsFunc(list.GetMatches(), (*gamesv1.Match).GetInvited) {
			text += s.Prose("Accept an invitation with join ID, or decline it with resign ID.")
		}
		return text
	})
}

func (a *app) matchTable(list *gamesv1.ListMatchesResponse) string {
	return a.out.screen().Matches(list.GetMatches(), time.Now())
}

// listMatches returns one page, scrubbed. The lobby needs no player.
func (a *app) listMatches(ctx context.Context, request *gamesv1.ListMatchesRequest) (*gamesv1.ListMatchesResponse, error) {
	connect := a.session.SignIn
	if request.GetLobby() {
		connect = a.session.Client
	}
	c, err := connect(ctx)
	if err != nil {
		return nil, err
	}
	page, err := c.Matches.ListMatches(ctx, request)
	if err != nil {
		return nil, err
	}
	render.Scrub(page)
	return page, nil
}

var scoresCommand = command{
	usage:    "scores [GAME] [NAME]",
	summary:  "show your wins and losses, or another player's",
	details:  "The role solo is alone or against a machine. Against a person, it is first or second by your seat. BEST is your most points.",
	examples: []string{"scores", "scores alak ben"},
	most:     2,
	complete: first(completeGames),
	run:      (*app).scores,
}

func (a *app) scores(ctx context.Context, c call) error {
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	request := &gamesv1.GetScoresRequest{Game: c.arg(0), Name: c.arg(1)}
	if len(c.args) == 1 {
		if _, err := a.session.Game(ctx, c.arg(0)); err != nil {
			request = &gamesv1.GetScoresRequest{Name: c.arg(0)}
		}
	}
	response, err := server.Players.GetScores(ctx, request)
	if err != nil {
		return err
	}
	return a.out.answer(response, func(s render.Screen) string { return s.Scores(response.GetScores()) })
}
