package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var newCommand = command{
	usage:   "new GAME [SIZE] [vs WHO]",
	summary: "start a match",
	details: "SIZE is for Diamantes, and is 6 if not given. WHO is a machine's level (random, easy, medium, hard or best; " +
		"easy if not given), me to play both sides, anyone for the first person who joins, or a player's name.",
	examples: []string{
		"new 2048", "new 2048-random --target 512", "new diamantes 8 vs hard --seat 2",
		"new alak vs anyone --public --clock 30s", "new alak vs me --from xxx___ooo",
	},
	most:     4,
	flags:    []string{"seat", "size", "target", "from", "seed", "clock", "public"},
	opens:    true,
	complete: completeNew,
	run:      (*app).newMatch,
}

var people = []string{"me", "anyone"}

// A customStart is the last match of this run that began from a given position.
type customStart struct{ matchID, position string }

func (a *app) newMatch(ctx context.Context, c call) error {
	game, err := a.game(ctx, c, c.arg(0))
	if err != nil {
		return err
	}
	size, opponent, err := parseNew(c, game)
	if err != nil {
		return err
	}
	request := &gamesv1.CreateMatchRequest{Game: game.GetId(), Opponent: opponent, Position: c.text("from"), IsPublic: c.switched("public")}
	var problems [4]error
	request.Options, problems[0] = c.options(game, size)
	request.Seat, problems[1] = c.positive("seat", "seat", "seats are 1 and 2")
	request.Seed, problems[2] = c.seed()
	request.Clock, problems[3] = c.duration("clock")
	if err := cmp.Or(problems[:]...); err != nil {
		return err
	}
	if err := a.dropAgreed(ctx, request); err != nil {
		return err
	}
	return a.create(ctx, request)
}

// dropAgreed drops the options that a request's position has already, as the
// server reads it. The server refuses any option beside a position.
func (a *app) dropAgreed(ctx context.Context, request *gamesv1.CreateMatchRequest) error {
	options := request.GetOptions()
	if request.GetPosition() == "" || options.Size == nil && options.Target == nil {
		return nil
	}
	c, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	read, err := c.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: request.GetGame(), Position: request.GetPosition()})
	if board := read.GetPosition().GetDiamantes(); board != nil && len(board.GetRows()) == int(options.GetSize()) {
		options.Size = nil
	}
	if board := read.GetPosition().GetG2048(); board != nil && board.GetTarget() == options.GetTarget() {
		options.Target = nil
	}
	return err
}

// game returns the game that a call needs, or says which there are.
func (a *app) game(ctx context.Context, c call, id string) (*gamesv1.Game, error) {
	if id == "" {
		return nil, c.misused("%s needs a game: %s", c.name(), strings.Join(render.Drawn(), ", "))
	}
	return a.session.Game(ctx, id)
}

// parseNew reads what follows the game: a size and an opponent, in either order.
func parseNew(c call, game *gamesv1.Game) (size, opponent string, err error) {
	size = c.text("size")
	for i := 1; i < len(c.args); i++ {
		word := strings.ToLower(c.arg(i))
		rows, columns, square := strings.Cut(word, "x")
		switch {
		case word == "vs" && opponent == "":
			if i++; c.arg(i) == "" {
				return "", "", c.misused("vs needs an opponent: %s, or a name", strings.Join(slices.Concat(game.GetLevels(), people), ", "))
			}
			opponent = c.arg(i)
		case size != "" && moveShape.MatchString(word):
			return "", "", c.misused("the size is given twice, as %s and as %s", render.Quote(size), render.Quote(word))
		case moveShape.MatchString(word):
			if size = word; square && rows == columns {
				size = rows
			}
		case opponent == "" && slices.Contains(slices.Concat(game.GetLevels(), people), word):
			opponent = word
		default:
			return "", "", c.misused("%s is neither a size nor vs and an opponent", render.Quote(c.arg(i)))
		}
	}
	return size, opponent, nil
}

func completeNew(ctx context.Context, a *app, args []string) []string {
	if len(args) == 0 {
		return completeGames(ctx, a, args)
	}
	switch game, _ := a.session.Game(ctx, args[0]); {
	case game.GetSeatCount() < 2:
	case strings.EqualFold(args[len(args)-1], "vs"):
		return slices.Concat(game.GetLevels(), people)
	case !slices.Contains(args, "vs"):
		return []string{"vs"}
	}
	return nil
}

func (a *app) create(ctx context.Context, request *gamesv1.CreateMatchRequest) error {
	c, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	response, err := c.Matches.CreateMatch(ctx, request)
	if err != nil {
		return err
	}
	a.custom = customStart{response.GetMatch().GetId(), request.GetPosition()}
	return a.open(ctx, response.GetMatch().GetId())
}
