package cli

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// Cobra supplies the shells' completion scripts, and the protocol in which they
// ask gamecli for candidates. It knows none of the commands.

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
	root := &cobra.Command{
		Use:                ProgramName,
		DisableFlagParsing: true,
		SilenceErrors:      true,
		SilenceUsage:       true,
		CompletionOptions:  cobra.CompletionOptions{DisableDefaultCmd: true},
		ValidArgsFunction:  r.completeForShell,
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetArgs(request)
	return root.ExecuteContext(ctx)
}

func (r *runner) completeForShell(cmd *cobra.Command, before []string, prefix string) (words []string, _ cobra.ShellCompDirective) {
	if flag, value, ok := strings.Cut(prefix, "="); ok && looksLikeFlag.MatchString(flag) {
		before, prefix = append(before, flag), value // the scripts want the value alone
	}
	l := r.Table.parse(before)
	if r.applyGlobalFlags(cmd.Context(), l.flags) != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	candidates, files := r.complete(cmd.Context(), l, prefix)
	for _, c := range candidates {
		words = append(words, cobra.CompletionWithDesc(c.word, c.help))
	}
	if files {
		return words, cobra.ShellCompDirectiveDefault
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
