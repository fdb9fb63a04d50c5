package commands

import (
	"context"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const hintTime = 300 * time.Millisecond

// position returns what follows the game, as one text.
func (c call) position() (string, error) {
	if len(c.args) < 2 {
		return "", c.misused("%s needs a position after the game", c.name())
	}
	return strings.Join(c.args[1:], " "), nil
}

var movesCommand = command{
	usage:    "moves [GAME POSITION]",
	summary:  "list the legal moves, in the match or in any position",
	examples: []string{"moves", "moves alak xxxx___oooo:x"},
	most:     many,
	complete: first(completeGames),
	run: func(a *app, ctx context.Context, c call) error {
		list := a.movesInPosition
		if len(c.args) == 0 {
			list = a.movesInMatch
		}
		response, err := list(ctx, c)
		if err != nil {
			return err
		}
		return a.out.answer(response, func(s render.Screen) string { return s.Moves(response.GetMoves()) })
	},
}

func (a *app) movesInPosition(ctx context.Context, c call) (*gamesv1.ListMovesResponse, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return nil, err
	}
	return server.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: c.arg(0), Position: position})
}

func (a *app) movesInMatch(ctx context.Context, c call) (*gamesv1.ListMovesResponse, error) {
	id, err := a.currentID(ctx, c.named())
	if err != nil {
		return nil, err
	}
	m, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	if err == nil && waiting(m) {
		err = session.Errorf(gamesv1.ErrorReason_ERROR_REASON_MATCH_WAITING, "there are no moves yet: the match waits for another player")
	}
	return &gamesv1.ListMovesResponse{Moves: m.GetLegalMoves()}, err
}

var applyCommand = command{
	usage:    "apply GAME POSITION MOVE...",
	summary:  "show the position after some moves",
	details:  "The first line is the new position's notation. With no move, it checks the position and writes it in full.",
	examples: []string{"apply alak xxxx___oooo 0-4 10-6", "apply 2048 0,2,0,0/0,0,0,0/0,0,0,0/0,2,0,0 up left"},
	least:    2, most: many,
	flags:    []string{"seed"},
	complete: first(completeGames),
	run:      (*app).apply,
}

func (a *app) apply(ctx context.Context, c call) error {
	seed, err := c.seed()
	if err != nil {
		return err
	}
	request := &gamesv1.ApplyMovesRequest{Game: c.arg(0), Position: c.args[1], Seed: seed}
	for _, move := range groupMoves(c.args[2:]) {
		request.Moves = append(request.Moves, &gamesv1.Move{Notation: move})
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	response, err := server.Rules.ApplyMoves(ctx, request)
	if err != nil {
		return err
	}
	return a.out.answer(response, func(s render.Screen) string {
		return s.Position(strings.ToLower(c.arg(0)), response.GetPosition(), response.GetLastMove())
	})
}

var chooseCommand = command{
	usage:    "choose GAME POSITION",
	summary:  "print the move that a machine would make",
	examples: []string{"choose alak xxxx___oooo --level easy --seed 1"},
	least:    2, most: many,
	flags:    []string{"level", "seed"},
	complete: first(completeGames),
	run:      (*app).choose,
}

func (a *app) choose(ctx context.Context, c call) error {
	seed, err := c.seed()
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	response, err := server.Analysis.ChooseMove(ctx, &gamesv1.ChooseMoveRequest{
		Game: c.arg(0), Position: strings.Join(c.args[1:], " "), Level: c.text("level"), Seed: seed,
	})
	if err != nil {
		return err
	}
	return a.out.answer(response, func(render.Screen) string { return response.GetMove().GetNotation() + "\n" })
}

var analyzeCommand = command{
	usage:    "analyze [GAME POSITION]",
	aliases:  []string{"analyse"},
	summary:  "weigh every move, in the match or in any position",
	details:  "It answers as soon as the values are exact, and otherwise when the time is up.",
	examples: []string{"analyze", "analyze diamantes 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3 --time 5s"},
	most:     many,
	flags:    []string{"time"},
	complete: first(completeGames),
	run:      (*app).analyze,
}

func (a *app) analyze(ctx context.Context, c call) error {
	request, gameID, err := a.analysisOf(ctx, c)
	if err != nil {
		return err
	}
	game, err := a.session.Game(ctx, gameID)
	if err != nil {
		return err
	}
	response, err := a.evaluate(ctx, request)
	if err != nil {
		return err
	}
	return a.out.answer(response, func(s render.Screen) string { return s.Evaluations(response.GetEvaluations(), game.GetValueUnit()) })
}

// analysisOf returns the request that a call of analyze stands for, and its game.
func (a *app) analysisOf(ctx context.Context, c call) (request *gamesv1.AnalyzeRequest, game string, err error) {
	request = &gamesv1.AnalyzeRequest{Game: c.arg(0)}
	if request.Time, err = c.duration("time"); err != nil {
		return nil, "", err
	}
	if len(c.args) > 0 {
		request.Position, err = c.position()
		return request, c.arg(0), err
	}
	if request.MatchId, err = a.currentID(ctx, c.named()); err != nil {
		return nil, "", err
	}
	m, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: request.GetMatchId()})
	return request, m.GetGame(), err
}

// evaluate returns at least one evaluation, scrubbed.
func (a *app) evaluate(ctx context.Context, request *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	server, err := a.session.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := server.Analysis.Analyze(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(response.GetEvaluations()) == 0 {
		return nil, session.Errorf(matchOver, "the game is over, so there is no move to weigh")
	}
	render.Scrub(response)
	return response, nil
}

var hintCommand = command{
	usage:   "hint",
	summary: "suggest a move, and say why",
	run: func(a *app, ctx context.Context, c call) error {
		t, err := a.current(ctx, c.named())
		if err != nil {
			return err
		}
		m := t.Match()
		response, err := a.advise(ctx, m.GetId())
		if err != nil {
			return err
		}
		return a.out.answer(response, func(s render.Screen) string { return s.Hint(m, response.GetEvaluations()[0]) })
	},
}

func (a *app) advise(ctx context.Context, matchID string) (*gamesv1.AnalyzeResponse, error) {
	return a.evaluate(ctx, &gamesv1.AnalyzeRequest{MatchId: matchID, Time: durationpb.New(hintTime)})
}
