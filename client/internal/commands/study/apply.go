package study

import (
	"context"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) applyCommand() *cli.Command {
	return &cli.Command{
		Name:     "apply",
		Args:     []cli.Arg{cli.GameArg, {Name: "POSITION"}, {Name: "MOVE", Optional: true, Repeated: true}},
		Summary:  "show the position after some moves",
		Details:  "The first line is the new position's notation. With no move, it checks the position and writes it in full.",
		Examples: []string{"apply alak xxxx___oooo 0-4 10-6", "apply 2048 0,2,0,0/0,0,0,0/0,0,0,0/0,2,0,0 up left"},
		Flags:    []*flags.Flag{flags.Seed},
		Run:      g.apply,
	}
}

func (g *group) apply(ctx context.Context, call cli.Call) error {
	seed, err := call.Flags.Seed()
	if err != nil {
		return err
	}
	request := &gamesv1.ApplyMovesRequest{Game: call.Arg(0), Position: call.Args[1], Seed: seed}
	for _, move := range groupMoves(call.Args[2:]) {
		request.Moves = append(request.Moves, &gamesv1.Move{Notation: move})
	}
	response, err := g.API.Rules.ApplyMoves(ctx, request)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		return s.Position(strings.ToLower(call.Arg(0)), response.GetPosition(), response.GetLastMove())
	})
}

var (
	wholeNumber       = regexp.MustCompile(`^[+-]?\d+$`)
	endsWithSeparator = regexp.MustCompile(`^[+-]?\d+ ?[,;-]$`)
	secondHalfOfMove  = regexp.MustCompile(`^([,;]\d*|[+-]?\d*)[?!]*$`)
	mark              = regexp.MustCompile(`^[?!]+$`)
)

// groupMoves rejoins the moves that were typed with a space in them, such as
// "4 2", "4, 2", "0 - 4" or "up ??", and so arrive as several words. It leaves the
// words as they were typed, for the server to read.
func groupMoves(words []string) []string {
	var moves []string
	for _, word := range words {
		if last := len(moves) - 1; last >= 0 && continuesMove(moves[last], word) {
			moves[last] += " " + word
		} else {
			moves = append(moves, word)
		}
	}
	return moves
}

func continuesMove(move, word string) bool {
	move, word = strings.TrimSpace(phrase.Fold(move)), strings.TrimSpace(phrase.Fold(word))
	if mark.MatchString(word) {
		return !strings.ContainsAny(move, "?!")
	}
	return endsWithSeparator.MatchString(move) || wholeNumber.MatchString(move) && secondHalfOfMove.MatchString(word)
}
