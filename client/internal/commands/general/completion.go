package general

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/engine/phrase"
)

func (g *group) completionCommand() *cli.Command {
	return &cli.Command{
		Name:    "completion",
		Args:    []cli.Arg{cli.OneOf("bash", "zsh", "fish")},
		Summary: "print the script that lets your shell complete gamecli",
		Details: `Load it from your shell's start-up file:
  bash: source <(gamecli completion bash)
  zsh:  source <(gamecli completion zsh)
  fish: gamecli completion fish | source`,
		Examples: []string{"completion bash"},
		Run:      g.completion,
	}
}

func (g *group) completion(_ context.Context, call cli.Call) error {
	script, ok := cli.CompletionScript(strings.ToLower(call.Arg(0)))
	if !ok {
		return call.UsageErrorf("there is no script for %s", phrase.Quote(call.Arg(0)))
	}
	return g.Out.Result(output.Fields{"script": script}, script)
}
