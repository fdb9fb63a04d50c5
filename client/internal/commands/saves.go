package commands

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var saveCommand = command{
	usage:   "save",
	summary: "keep this moment of the match, to load later",
	details: "You have one save for each game. To stop and go on tomorrow you need none: every move is kept, and resume goes on.",
	run:     (*app).save,
}

func (a *app) save(ctx context.Context, c call) error {
	id, err := a.currentID(ctx, c.named())
	if err != nil {
		return err
	}
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	saved, err := server.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	return a.out.answer(saved, func(s render.Screen) string {
		place := "on the server."
		if store := a.session.Store(); store != "" {
			place = "to " + render.Plain(filepath.Join(store, filepath.FromSlash(saved.GetPath())))
		}
		return "Saved " + place + "\n" + s.Prose("Come back to it with: load "+saved.GetMatch().GetGame())
	})
}

var loadCommand = command{
	usage:    "load [GAME]",
	summary:  "go on from your save",
	details:  "Without GAME, it takes the game that you played last among those that have a save.",
	examples: []string{"load diamantes"},
	most:     1,
	complete: first(completeGames),
	opens:    true,
	run:      (*app).load,
}

func (a *app) load(ctx context.Context, c call) error {
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	games := []string{c.arg(0)}
	if c.arg(0) == "" {
		if games, err = a.gamesByLastPlay(ctx); err != nil {
			return err
		}
	}
	for _, game := range games {
		loaded, err := server.Matches.LoadMatch(ctx, &gamesv1.LoadMatchRequest{Game: game})
		if err == nil {
			return a.open(ctx, loaded.GetMatch().GetId())
		}
		if session.Reason(err) != noSave || len(games) == 1 {
			return err
		}
	}
	return session.Errorf(noSave, "you have no save of any game: type save during a match")
}

func (a *app) gamesByLastPlay(ctx context.Context) ([]string, error) {
	list, err := a.listMatches(ctx, &gamesv1.ListMatchesRequest{PageSize: largestPage})
	if err != nil {
		return nil, err
	}
	played := map[string]int64{}
	for _, m := range list.GetMatches() {
		played[m.GetGame()] = max(played[m.GetGame()], m.GetUpdateTime().AsTime().UnixNano())
	}
	ids := completeGames(ctx, a, nil)
	slices.SortStableFunc(ids, func(x, y string) int { return cmp.Compare(played[y], played[x]) })
	return ids, nil
}
