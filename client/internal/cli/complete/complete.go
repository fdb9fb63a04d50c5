// Package complete has the completion functions that commands and flags share.
// They serve both the shell's completion and Tab at the prompt.
package complete

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Func returns the words that an argument or a flag's value may be, after the command's args.
// Its services register no player, and it reports no error: if it cannot know, it returns nil.
type Func func(ctx context.Context, s *api.Services, args []string) []string

// AnyFile is the word with which a Func asks for the names of files. A shell offers
// those only if none of the other words fits.
const AnyFile = "\x00file"

// OtherwiseFile is like [AnyFile], but the prompt too offers files only if no other word fits.
const OtherwiseFile = "\x00otherwise"

// Words completes from a fixed list.
func Words(words ...string) Func {
	return func(context.Context, *api.Services, []string) []string { return slices.Clone(words) }
}

// Files completes the names of files.
func Files(context.Context, *api.Services, []string) []string { return []string{AnyFile} }

// Games completes the ids of the server's games.
func Games(ctx context.Context, s *api.Services, _ []string) []string { return s.Games.IDs(ctx) }

// Levels completes the machine levels of the game that is the first argument.
func Levels(ctx context.Context, s *api.Services, args []string) []string {
	return slices.Clone(firstGame(ctx, s, args).GetLevels())
}

// PuzzleLevels completes the levels of the puzzles of the game that is the first argument.
func PuzzleLevels(ctx context.Context, s *api.Services, args []string) []string {
	return slices.Clone(firstGame(ctx, s, args).GetPuzzleLevels())
}

// Options completes the options of the game that is the first argument, each with its default.
func Options(ctx context.Context, s *api.Services, args []string) (words []string) {
	for _, option := range firstGame(ctx, s, args).GetOptions() {
		words = append(words, fmt.Sprintf("%s=%d", option.GetName(), option.GetDefaultValue()))
	}
	return words
}

func firstGame(ctx context.Context, s *api.Services, args []string) *gamesv1.Game {
	if len(args) == 0 {
		return nil
	}
	game, _ := s.Games.Find(ctx, args[0])
	return game
}
