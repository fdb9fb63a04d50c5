package commands

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var gamesCommand = command{
	usage:   "games",
	summary: "list the games",
	run: func(a *app, ctx context.Context, _ call) error {
		games, err := a.session.Games(ctx)
		if err != nil {
			return err
		}
		defer a.out.tip("Type rules GAME to learn one, or new GAME to play it.")
		return a.out.answer(&gamesv1.ListGamesResponse{Games: games}, func(s render.Screen) string { return s.Games(games) })
	},
}

var rulesCommand = command{
	usage:    "rules GAME",
	summary:  "explain a game, its notation and its levels",
	details:  "In a match, GAME may be left out.",
	examples: []string{"rules alak"},
	most:     1,
	complete: first(completeGames),
	run: func(a *app, ctx context.Context, c call) error {
		id := c.arg(0)
		if id == "" && a.table != nil {
			id = a.table.Match().GetGame()
		}
		game, err := a.game(ctx, c, id)
		if err != nil {
			return err
		}
		response := &gamesv1.ListGamesResponse{Games: []*gamesv1.Game{game}}
		return a.out.answer(response, func(s render.Screen) string { return s.Rules(game) })
	},
}

var versionCommand = command{
	usage:   "version",
	summary: "print gamecli's version, as --version does",
	run: func(a *app, _ context.Context, _ call) error {
		return a.out.fields(object{"version": a.Version}, programName+" "+a.Version+"\n")
	},
}

var quitCommand = command{
	usage:   "quit",
	aliases: []string{"exit", "q"},
	summary: "leave; your matches are kept",
	run: func(a *app, _ context.Context, _ call) error {
		a.quitting = true
		return a.out.fields(object{}, "")
	},
}
