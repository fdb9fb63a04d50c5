package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	"github.com/gamesd/gamesd/client/internal/spelling"
)

// A call is one use of a command.
type call struct {
	command
	args []string
	cmd  *cobra.Command
}

// arg returns an argument, or nothing if there are not so many.
func (c call) arg(i int) string {
	if i >= len(c.args) {
		return ""
	}
	return strings.TrimSpace(c.args[i])
}

// misused says what is wrong with a call, and how the command goes.
func (c call) misused(format string, args ...any) error {
	return usagef("%s. Usage: %s (more in: help %s)", fmt.Sprintf(format, args...), c.usage, c.name())
}

// execute runs one command, from wherever its words came.
func (a *app) execute(ctx context.Context, words []string) error {
	root := a.tree()
	if !a.looping && len(words) > 0 && strings.HasPrefix(words[0], cobra.ShellCompRequestCmd) {
		root.SetArgs(words)
		return root.ExecuteContext(ctx)
	}
	line := parseLine(words)
	a.out.json = line.wantsJSON(a.given.json)
	args, err := line.resolve()
	if err != nil {
		return err
	}
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// tree returns the table as cobra commands, afresh, as their flags hold values.
func (a *app) tree() *cobra.Command {
	root := &cobra.Command{
		Use:               programName,
		Args:              cobra.ArbitraryArgs,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		ValidArgsFunction: a.completing(completeBareMove),
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.staying = true
			return a.adopt(cmd.Flags())
		},
	}
	root.SetOut(a.out)
	root.SetErr(a.out.stderr)
	root.SetFlagErrorFunc(flagError)
	for _, f := range globalFlags {
		a.addFlag(root, root.PersistentFlags(), f)
	}
	for _, c := range allCommands() {
		cmd := &cobra.Command{
			Use: c.usage, Short: c.summary, Aliases: c.aliases,
			ValidArgsFunction: a.completing(c.complete),
			RunE: func(cmd *cobra.Command, args []string) error {
				return a.perform(cmd.Context(), call{command: c, args: args, cmd: cmd})
			},
		}
		for _, name := range c.flags {
			a.addFlag(cmd, cmd.Flags(), findFlag(name))
		}
		if root.AddCommand(cmd); c.name() == "help" {
			root.SetHelpCommand(cmd)
		}
	}
	return root
}

func (a *app) addFlag(cmd *cobra.Command, set *pflag.FlagSet, f flag) {
	if f.value == "" {
		set.Bool(f.name, false, f.help)
		return
	}
	set.String(f.name, "", f.help)
	_ = cmd.RegisterFlagCompletionFunc(f.name, a.completing(f.complete)) // the flag exists, once
}

func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usagef("--%s takes no value", invalid.GetFlag().Name)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	given := "--" + unknown.GetSpecifiedName()
	if near := spelling.Nearest(given, names); near != "" {
		return usagef("%s has no flag %s: did you mean %s?", cmd.Name(), render.Quote(given), near)
	}
	return usagef("%s has no flag %s: see %s", cmd.Name(), render.Quote(given), strings.TrimSuffix("help "+cmd.Name(), " "+programName))
}

func (c call) checkCount() error {
	switch {
	case len(c.args) < c.least:
		return c.misused("%s is missing", strings.Fields(c.usage)[1+len(c.args)])
	case len(c.args) > c.most:
		return c.misused("%s has no use for %s", c.name(), render.Quote(c.args[c.most]))
	}
	return nil
}

func (a *app) perform(ctx context.Context, c call) error {
	if err := c.checkCount(); err != nil {
		return err
	}
	if err := a.adopt(c.cmd.Flags()); err != nil {
		return err
	}
	defer a.comeBack()
	signedIn := a.session.Player() != nil
	err := c.run(a, ctx, c)
	if distrust := a.session.Distrust(err); distrust != nil {
		a.leaveTable()
		return distrust
	}
	if session.Reason(err) != invalidToken || !signedIn || c.readsInput || errors.Is(err, errDoneUnseen) {
		return err
	}
	// Another gamecli may have rotated the token. The refusal changed nothing,
	// so a command that takes no input of its own can run again.
	a.leaveTable()
	a.session.SignOut()
	return c.run(a, ctx, c)
}
