package commands

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// completionTime is how long a Tab waits for the server.
const completionTime = 2 * time.Second

// A completer returns the words that may follow args. Completion never asks,
// registers or complains: where it cannot know, it offers nothing.
type completer func(ctx context.Context, a *app, args []string) []string

// anyFile, as a completer's one word, stands for the names of files.
const anyFile = "\x00file"

var completionCommand = command{
	usage:   "completion bash|zsh|fish",
	summary: "print the script that lets your shell complete gamecli",
	details: `Load it from your shell's start-up file:
  bash: source <(gamecli completion bash)
  zsh:  source <(gamecli completion zsh)
  fish: gamecli completion fish | source`,
	examples: []string{"completion bash"},
	least:    1, most: 1,
	complete: first(completeWords("bash", "zsh", "fish")),
	run: func(a *app, _ context.Context, c call) error {
		var script strings.Builder
		var err error
		switch root := c.cmd.Root(); strings.ToLower(c.arg(0)) {
		case "bash":
			err = root.GenBashCompletionV2(&script, true)
		case "zsh":
			err = root.GenZshCompletion(&script)
		case "fish":
			err = root.GenFishCompletion(&script, true)
		default:
			err = c.misused("there is no script for %s", render.Quote(c.arg(0)))
		}
		if err != nil {
			return err
		}
		return a.out.fields(object{"script": script.String()}, script.String())
	},
}

// completing adapts a completer, which may be nil, to cobra.
func (a *app) completing(complete completer) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if complete == nil || a.adopt(cmd.Flags()) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ask := a.session.Ask
		a.session.Ask = nil
		defer func() { a.session.Ask = ask }()
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTime)
		defer cancel()
		words := complete(ctx, a, args)
		if slices.Contains(words, anyFile) {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return slices.DeleteFunc(words, func(word string) bool {
			return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(prefix))
		}), cobra.ShellCompDirectiveNoFileComp
	}
}

// completeLine serves the prompt's Tab by the same request that shells make.
func (a *app) completeLine(ctx context.Context, text string) []string {
	start := strings.LastIndexByte(text, ' ') + 1
	words, err := repl.Split(text[:start])
	if err != nil {
		return nil
	}
	words, ok := completable(words, text[start:])
	if !ok {
		return nil
	}
	var reply bytes.Buffer
	root := a.tree()
	root.SetOut(&reply)
	root.SetErr(io.Discard)
	root.SetArgs(append([]string{cobra.ShellCompNoDescRequestCmd}, words...))
	if root.ExecuteContext(ctx) != nil {
		return nil
	}
	offers := strings.Fields(reply.String())
	offers, directive := offers[:len(offers)-1], offers[len(offers)-1]
	if directive == ":"+strconv.Itoa(int(cobra.ShellCompDirectiveDefault)) {
		return filesLike(text[start:])
	}
	return offers
}

// completable cuts a line down to what completion needs and cobra can parse, as
// cobra would complain of anything else in the middle of the prompt.
func completable(before []string, prefix string) (words []string, ok bool) {
	l := parseLine(before)
	if len(l.args) > 0 {
		c, known := lookUp(l.args[0])
		if !known {
			return nil, false
		}
		words = append(words, c.name())
		words = append(words, slices.DeleteFunc(l.args[1:], func(arg string) bool { return strings.HasPrefix(arg, "-") })...)
		if f := findFlag(strings.TrimPrefix(before[len(before)-1], "--")); f.value != "" && slices.Contains(l.flags, "--"+f.name) {
			if !slices.Contains(c.flags, f.name) && !isGlobal(f) {
				return nil, false
			}
			words = append(words, "--"+f.name)
		}
	} else {
		prefix = strings.ToLower(prefix)
	}
	return append(words, prefix), !strings.Contains(prefix, "=")
}

func filesLike(prefix string) (paths []string) {
	dir, start := filepath.Split(prefix)
	entries, _ := os.ReadDir(filepath.Clean(expandHome(dir)))
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' || name != render.Plain(name) {
			continue
		}
		if entry.IsDir() {
			name += string(os.PathSeparator)
		}
		paths = append(paths, dir+strings.ReplaceAll(name, " ", `\ `))
	}
	return paths
}

// first completes a command's first argument, and no other.
func first(complete completer) completer {
	return func(ctx context.Context, a *app, args []string) []string {
		if len(args) > 0 {
			return nil
		}
		return complete(ctx, a, args)
	}
}

func completeWords(words ...string) completer {
	return func(context.Context, *app, []string) []string { return slices.Clone(words) }
}

func completeFiles(context.Context, *app, []string) []string { return []string{anyFile} }

func completeGames(ctx context.Context, a *app, _ []string) (ids []string) {
	games, _ := a.session.Games(ctx)
	for _, game := range games {
		ids = append(ids, game.GetId())
	}
	return ids
}

// completeLevels offers the machines of the game that args begin with.
func completeLevels(ctx context.Context, a *app, args []string) []string {
	if len(args) == 0 {
		return nil
	}
	game, _ := a.session.Game(ctx, args[0])
	return slices.Clone(game.GetLevels())
}

func completeOwnMatches(ctx context.Context, a *app, _ []string) []string {
	return a.matchIDs(ctx, &gamesv1.ListMatchesRequest{}, func(*gamesv1.Match) bool { return true })
}

func completeLiveMatches(ctx context.Context, a *app, _ []string) []string {
	return a.matchIDs(ctx, &gamesv1.ListMatchesRequest{UnfinishedOnly: true}, func(*gamesv1.Match) bool { return true })
}

func (a *app) matchIDs(ctx context.Context, request *gamesv1.ListMatchesRequest, wanted func(*gamesv1.Match) bool) (ids []string) {
	if !request.GetLobby() && !a.session.Known() {
		return nil
	}
	list, _ := a.listMatches(ctx, request)
	for _, m := range list.GetMatches() {
		if wanted(m) {
			ids = append(ids, m.GetId())
		}
	}
	return ids
}

func completeMoves(ctx context.Context, a *app, _ []string) (moves []string) {
	if !a.session.Known() {
		return nil
	}
	id, err := a.currentID(ctx, "")
	if err != nil {
		return nil
	}
	m, _ := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	for _, move := range m.GetLegalMoves() {
		moves = append(moves, move.GetNotation())
	}
	return moves
}

// completeBareMove offers moves beside the commands, once a match is open.
func completeBareMove(ctx context.Context, a *app, args []string) []string {
	if a.matchID == "" {
		return nil
	}
	return first(completeMoves)(ctx, a, args)
}
