package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) newCommand() *cli.Command {
	return &cli.Command{
		Name: "new",
		Args: []cli.Arg{
			cli.GameArg,
			{Name: "SIZE", Optional: true, Complete: completeOpponent},
			{Name: "vs WHO", Optional: true, ManyWords: true, Complete: completeOpponent},
		},
		Summary: "start a match",
		Details: "SIZE is for Diamantes, and is 6 if not given. WHO is a machine's level (random, easy, medium, hard or best; " +
			"easy if not given), me to play both sides, anyone for the first person who joins, a player's name, or the path of your own program, such as ./mybot or mybot.py. " +
			"That is built and run as in a contest, and what it writes to standard error is shown below its move. " +
			"In a rated match the server chooses the deal, the size, the komi and the seats, there is always a clock, and there is no undo, hint or save.",
		Examples: []string{
			"new 2048", "new 2048-random --target 512", "new diamantes 8 vs hard --seat 2 --komi 2",
			"new alak vs anyone --public --clock 30s", "new alak vs me --from xxx___ooo",
			"new alak vs medium --rated --clock 5m+3s", "new diamantes vs ./mybot.py",
		},
		Flags: []*flags.Flag{
			flags.Seat, flags.Size, flags.Komi, flags.Target, flags.Option, flags.From, flags.Seed, flags.Clock, flags.Public, flags.Rated,
			flags.Protocol, flags.NoSandbox,
		},
		OpensMatch: true,
		Run:        g.newMatch,
	}
}

func (g *group) newMatch(ctx context.Context, call cli.Call) error {
	game, err := g.API.Games.Find(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	size, opponent, err := parseSizeAndOpponent(call, game)
	if err != nil {
		return call.UsageErrorf("%v", err)
	}
	request := &gamesv1.CreateMatchRequest{
		Game: game.GetId(), Opponent: opponent, Position: call.Flags.Text(flags.From),
		IsPublic: call.Flags.Bool(flags.Public), Rated: call.Flags.Bool(flags.Rated),
	}
	var errs [4]error
	request.Options, errs[0] = call.Flags.GameOptions(game, size)
	request.Seat, errs[1] = call.Flags.Positive(flags.Seat, "seat", "seats are 1 and 2")
	request.Seed, errs[2] = call.Flags.Seed()
	request.Clock, request.Bank, errs[3] = call.Flags.Clock()
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	if err := g.dropRedundantOptions(ctx, request); err != nil {
		return err
	}
	switch {
	case isPath(opponent):
		return g.newAgainstProgram(ctx, call, game, request)
	case call.Flags.Text(flags.Protocol) != "" || call.Flags.Bool(flags.NoSandbox):
		return call.UsageErrorf("--protocol and --no-sandbox are for a match against a program, such as vs ./mybot")
	}
	err = g.create(ctx, request)
	if _, statErr := os.Stat(opponent); statErr == nil && failure.Reason(err) == failure.UnknownPlayer {
		return failure.Suggest(err, "To play the program of that name, type:", "new", game.GetId(), "vs", "./"+opponent)
	}
	return err
}

// looksLikeSize matches a word with a digit before any letter, such as 8 or 8x8.
var looksLikeSize = regexp.MustCompile(`^[^\pL]*\d`)

// parseSizeAndOpponent reads the arguments after the game, in either order. The
// size may come from --size instead. Each result is "" if it is not given.
func parseSizeAndOpponent(call cli.Call, game *gamesv1.Game) (size, opponent string, err error) {
	size = call.Flags.Text(flags.Size)
	for i := 1; i < len(call.Args); i++ {
		word := strings.ToLower(call.Arg(i))
		switch {
		case word == "vs" && opponent == "":
			i++
			if opponent = call.Arg(i); opponent == "" {
				return "", "", errors.New("vs needs an opponent: " + strings.Join(opponentKeywords(game), ", ") + ", a name, or a program's path")
			}
		case looksLikeSize.MatchString(word):
			if size != "" {
				return "", "", fmt.Errorf("the size is given twice, as %s and as %s", phrase.Quote(size), phrase.Quote(word))
			}
			size = word
		case opponent == "" && slices.Contains(opponentKeywords(game), word):
			opponent = word
		default:
			return "", "", fmt.Errorf("%s is neither a size nor vs and an opponent", phrase.Quote(call.Arg(i)))
		}
	}
	return size, opponent, nil
}

// opponentKeywords returns the opponents that are not a player's name.
func opponentKeywords(game *gamesv1.Game) []string {
	return slices.Concat(game.GetLevels(), []string{"me", "anyone"})
}

// dropRedundantOptions removes from a request the options that its position
// implies anyway, since the server refuses any option together with a position.
func (g *group) dropRedundantOptions(ctx context.Context, request *gamesv1.CreateMatchRequest) error {
	options := request.GetOptions()
	if request.GetPosition() == "" || options.Size == nil && options.Target == nil {
		return nil
	}
	parsed, err := g.API.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: request.GetGame(), Position: request.GetPosition()})
	if err != nil {
		return err
	}
	if board := parsed.GetPosition().GetDiamantes(); board != nil && len(board.GetRows()) == int(options.GetSize()) {
		options.Size = nil
	}
	if board := parsed.GetPosition().GetG2048(); board != nil && board.GetTarget() == options.GetTarget() {
		options.Target = nil
	}
	return nil
}

func completeOpponent(ctx context.Context, s *api.Services, args []string) []string {
	switch game, _ := s.Games.Find(ctx, args[0]); {
	case game.GetSeatCount() < 2:
	case strings.EqualFold(args[len(args)-1], "vs"):
		return append(opponentKeywords(game), complete.OtherwiseFile)
	case !slices.Contains(args, "vs"):
		return []string{"vs"}
	}
	return nil
}
