package cli

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
)

// Cobra supplies the shells' completion scripts, and the protocol in which they
// ask gamecli for candidates. It runs no commands.

// completionTimeout is how long a completion waits for the server.
const completionTimeout = 2 * time.Second

// CompletionScript returns the script that makes a shell complete gamecli's
// commands. Ok is false for a shell other than bash, zsh and fish.
func CompletionScript(shell string) (script string, ok bool) {
	root := &cobra.Command{Use: ProgramName}
	var b strings.Builder // writing to it cannot fail
	switch shell {
	case "bash":
		_ = root.GenBashCompletionV2(&b, true)
	case "zsh":
		_ = root.GenZshCompletion(&b)
	case "fish":
		_ = root.GenFishCompletion(&b, true)
	default:
		return "", false
	}
	return b.String(), true
}

// isCompletionRequest tells whether the process was started by a completion script.
func isCompletionRequest(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

func (r *runner) answerCompletionRequest(ctx context.Context, request []string, stdout, stderr io.Writer) error {
	root := r.cobraTree()
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetArgs(request)
	return root.ExecuteContext(ctx)
}

// cobraTree mirrors the table as cobra commands. A tree serves one request, since
// its flags keep their values.
func (r *runner) cobraTree() *cobra.Command {
	root := &cobra.Command{
		Use:               ProgramName,
		Args:              cobra.ArbitraryArgs,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		ValidArgsFunction: r.cobraCompleter(r.completeBareMove),
	}
	r.addCobraFlags(root, root.PersistentFlags(), flags.Global)
	r.addCobraCommands(root, r.table.commands)
	return root
}

func (r *runner) addCobraCommands(parent *cobra.Command, commands []*Command) {
	for _, c := range commands {
		cmd := &cobra.Command{
			Use: c.word(), Short: c.Summary, Aliases: c.Aliases,
			ValidArgsFunction: r.cobraCompleter(c.Complete),
			Run:               func(*cobra.Command, []string) {}, // cobra offers only commands that have one
		}
		r.addCobraFlags(cmd, cmd.Flags(), c.Flags)
		r.addCobraCommands(cmd, c.Subcommands)
		parent.AddCommand(cmd)
		if c.Name() == helpCommand {
			parent.SetHelpCommand(cmd)
		}
	}
}

func (r *runner) addCobraFlags(cmd *cobra.Command, set *pflag.FlagSet, list []*flags.Flag) {
	for _, f := range list {
		if !f.TakesValue() {
			set.Bool(f.Name, false, f.Help)
			continue
		}
		set.String(f.Name, "", f.Help)
		_ = cmd.RegisterFlagCompletionFunc(f.Name, r.cobraCompleter(f.Complete)) // fails only for a missing or repeated flag
	}
}

// cobraCompleter adapts a completion function, which may be nil, to cobra.
func (r *runner) cobraCompleter(candidates complete.Func) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		var values flags.Values
		cmd.Flags().Visit(func(f *pflag.Flag) {
			values = append(values, flags.Value{Name: f.Name, Text: f.Value.String(), HasText: true})
		})
		if candidates == nil || r.applyGlobalFlags(cmd.Context(), values) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		defer func(ask connection.Asker) { r.server.Ask = ask }(r.server.Ask)
		r.server.Ask = nil
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		words := candidates(ctx, api.WithoutRegistering(r.account), args)
		fitting := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return word == complete.AnyFile || word == complete.OtherwiseFile || !strings.HasPrefix(strings.ToLower(word), strings.ToLower(prefix))
		})
		if slices.Contains(words, complete.AnyFile) || slices.Contains(words, complete.OtherwiseFile) && len(fitting) == 0 {
			return fitting, cobra.ShellCompDirectiveDefault
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeBareMove offers moves beside the commands, once a match is open.
func (r *runner) completeBareMove(ctx context.Context, s *api.Services, args []string) []string {
	if r.selection.OpenID() == "" {
		return nil
	}
	return r.table.lookup(moveCommand).Complete(ctx, s, args)
}
