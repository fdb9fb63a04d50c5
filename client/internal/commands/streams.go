package commands

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var reviewCommand = command{
	usage:    "review [ID]",
	summary:  "find the mistakes in a match, and the better moves",
	details:  "?? marks a move that changed the verdict, and ? one that gave points or value away. Of a match over 100 moves, only those are listed.",
	most:     1,
	complete: first(completeOwnMatches),
	run:      (*app).review,
}

func (a *app) review(ctx context.Context, c call) error {
	id, err := a.lastPlayedID(ctx, c.named())
	if err != nil {
		return err
	}
	if a.session.Known() {
		_, _ = a.session.SignIn(ctx) // only to learn the reader's seat: anyone may review
	}
	m, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	stream, err := server.Analysis.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	moves, err := receiveAll(a, a.progress("moves", m.GetMoveCount()), stream.Recv, (*gamesv1.ReviewMatchResponse).GetNumber)
	if err == nil {
		a.out.print(a.out.screen().Review(m, moves))
	}
	return err
}

// usualGames is how many the server plays unless told.
const usualGames = 100

var arenaCommand = command{
	usage:   "arena GAME LEVEL [LEVEL]",
	summary: "play machines against each other, and measure them",
	details: "In a game for two, the levels play each deal from both seats, and a lone level meets random. " +
		"In 2048, each level plays every deal. Ctrl-C stops early and shows the figures so far.",
	examples: []string{"arena alak best random", "arena diamantes hard easy --size 8 --games 400", "arena 2048-random medium --target 1024"},
	least:    2, most: 4,
	flags: []string{"games", "size", "target", "seed"},
	complete: func(ctx context.Context, a *app, args []string) []string {
		switch len(args) {
		case 0:
			return completeGames(ctx, a, args)
		case 1, 2:
			return completeLevels(ctx, a, args)
		}
		return nil
	},
	run: (*app).arena,
}

func (a *app) arena(ctx context.Context, c call) error {
	request, err := a.arenaRequest(ctx, c)
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	stream, err := server.Analysis.RunArena(ctx, request)
	if err != nil {
		return err
	}
	rounds, err := receiveAll(a, a.progress("games", cmp.Or(request.GetGames(), usualGames)), stream.Recv, (*gamesv1.RunArenaResponse).GetPlayed)
	if len(rounds) > 0 {
		a.out.print(a.out.screen().Arena(rounds[len(rounds)-1]))
	}
	return err
}

func (a *app) arenaRequest(ctx context.Context, c call) (*gamesv1.RunArenaRequest, error) {
	game, err := a.session.Game(ctx, c.arg(0))
	if err != nil {
		return nil, err
	}
	request := &gamesv1.RunArenaRequest{Game: game.GetId()}
	for _, word := range c.args[1:] {
		if !strings.EqualFold(word, "vs") {
			request.Levels = append(request.Levels, word)
		}
	}
	var problems [3]error
	request.Games, problems[0] = c.positive("games", "number of games", "it goes from 1 to 10000")
	request.Options, problems[1] = c.options(game, c.text("size"))
	request.Seed, problems[2] = c.seed()
	return request, cmp.Or(problems[:]...)
}

// A step is a message of a stream that knows how many there will be.
type step interface {
	proto.Message
	GetTotal() int32
}

// receiveAll reads a stream to its end, and moves a progress bar along. It
// returns what came before an error too.
func receiveAll[S step](a *app, bar *progressbar.ProgressBar, receive func() (S, error), done func(S) int32) ([]S, error) {
	// A bar that cannot be drawn is no reason to fail.
	defer func() { _ = bar.Finish() }()
	var steps []S
	for {
		next, err := receive()
		if err == nil {
			err = a.out.streamed(next)
		}
		if errors.Is(err, io.EOF) {
			return steps, nil
		} else if err != nil {
			return steps, err
		}
		steps = append(steps, next)
		if total := int(next.GetTotal()); total != bar.GetMax() {
			bar.ChangeMax(total)
		}
		_ = bar.Set(int(done(next)))
	}
}

// progress starts a bar, which shows only on a terminal.
func (a *app) progress(unit string, expected int32) *progressbar.ProgressBar {
	const figures = 46 // the columns beside the bar itself
	screen := io.Discard
	if !a.out.json && a.console.Animated() {
		screen = a.out.stderr
	}
	return progressbar.NewOptions(int(max(expected, 1)),
		progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription(unit),
		progressbar.OptionSetWidth(min(max(a.out.screen().Width-figures, 1), 40)),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
}
