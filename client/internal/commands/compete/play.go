package compete

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) playCommand() *cli.Command {
	return &cli.Command{
		Name:    "play",
		Args:    []cli.Arg{cli.GameArg},
		Summary: "play a rated match against the next person who asks",
		Details: "It waits for someone who asks for the same game and clock, which is 5m+3s if not given. Ctrl-C withdraws. " +
			"At a terminal it says who waits for another game or clock, and after ten seconds names the machine nearest your rating. " +
			"A game for one starts at once, with a day for each move. For a rated match against a machine or a friend, use new with --rated.",
		Examples:   []string{"play alak", "play diamantes --clock 10m+5s", "play 2048"},
		Flags:      []*flags.Flag{flags.Clock},
		OpensMatch: true,
		Run:        g.play,
	}
}

func (g *group) play(ctx context.Context, call cli.Call) error {
	game, err := g.API.Games.Find(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	request := &gamesv1.FindMatchRequest{Game: game.GetId()}
	if request.Clock, request.Bank, err = call.Flags.Clock(); err != nil {
		return err
	}
	if _, err := g.Account.SignIn(ctx); err != nil { // any question comes before the wait
		return err
	}
	waits := game.GetSeatCount() > 1
	stopAdvice := func() {}
	if waits {
		g.announceWait(request)
		stopAdvice = g.startAdvice(ctx, game.GetId())
	}
	found, err := g.API.Pairing.FindMatch(ctx, request)
	stopAdvice()
	if err != nil {
		return err
	}
	if waits {
		g.Out.Bell()
	}
	return g.Opener.Open(ctx, found.GetMatch().GetId())
}

func (g *group) announceWait(request *gamesv1.FindMatchRequest) {
	wanted := request.GetGame()
	if clock := render.Clock(request); clock != "" {
		wanted += " at " + clock
	}
	g.Out.Notice("Waiting for someone else to ask for " + wanted + ". Ctrl-C withdraws.")
	if g.Server.Address() == "" {
		g.Out.TipCommand("Only a gamecli on this machine, with the same --data and another --name, can answer. "+
			"To meet others, give --server. For a machine, type:", "new", request.GetGame(), "vs", "medium", "--rated")
	}
}
