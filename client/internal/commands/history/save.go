package history

import (
	"context"
	"path/filepath"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) saveCommand() *cli.Command {
	return &cli.Command{
		Name:         "save",
		Summary:      "keep this moment of the match, to load later",
		Details:      "You have one save for each game. To stop and go on tomorrow you need none: every move is kept, and resume goes on.",
		ChangesMatch: true,
		Run:          g.save,
	}
}

func (g *group) save(ctx context.Context, call cli.Call) error {
	id, err := g.Selection.ID(ctx, call.Target())
	if err != nil {
		return err
	}
	saved, err := g.API.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	return g.Out.Response(saved, func(s render.Screen) string {
		place := "on the server."
		if dir := g.Server.StoreDir(); dir != "" {
			place = "to " + wording.Sanitize(filepath.Join(dir, filepath.FromSlash(saved.GetPath())))
		}
		return "Saved " + place + "\n" + s.Suggest("Come back to it with:", "load", saved.GetMatch().GetGame())
	})
}
