package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// run returns the exit status: 1 if the command failed, and 2 for wrong usage.
func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var o serveOptions
	root, parsed := newRoot(&o), false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmp.Or(checkFlags(cmd.Flags()), flagsFromEnvironment(cmd.Flags()), o.location.check(), o.check())
		parsed = err == nil
		return err
	}
	cmd, err := root, checkArguments(os.Args[1:])
	if err == nil {
		cmd, err = root.ExecuteContextC(ctx)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "gamesd:", strings.TrimSpace(err.Error()))
	if parsed && !errors.As(err, new(usageError)) {
		return 1
	}
	fmt.Fprintf(os.Stderr, "See `%s --help`.\n", cmd.CommandPath())
	return 2
}

// A usageError is wrong usage that only the command itself can find.
type usageError struct{ error }

func newRoot(o *serveOptions) *cobra.Command {
	root := &cobra.Command{
		Use:   "gamesd",
		Short: "Serve 2048, Diamantes and Alak to browsers and programs",
		Long: `Serve 2048, Diamantes and Alak: a page for browsers, gRPC and JSON, on one port.

  gamesd                                        serve this machine, on port 2048
  gamesd --listen :2048                         serve the network, over TLS
  gamesd --listen :2048 --invite-code SECRET    and only for those with the code
  gamesd --listen :443 --acme-domain NAME       serve the internet, with a real certificate
  gamesd --store postgres://HOST/DATABASE       be one of several servers that share a database
  gamesd status                                 see how the running server stands
  gamesd backup /mnt/copy                       copy the store, while it is served

Each flag can also be set by a variable: GAMESD_INVITE_CODE for --invite-code.`,
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return serve(cmd.Context(), *o) },
	}
	o.location.declare(root.PersistentFlags())
	root.SetVersionTemplate("gamesd {{.Version}}\n")
	o.declare(root)
	at := &o.location
	addGroup(root, "Watch over the server:", statusCommand(at), playersCommand(at))
	addGroup(root, "Invite players:", inviteCommands(at)...)
	addGroup(root, "Deal with players:", accountCommands(at)...)
	addGroup(root, "Look after the store:", storeCommands(at)...)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// argumentsOfUse accepts as many arguments as a command's Use names.
func argumentsOfUse(cmd *cobra.Command, args []string) error {
	if wanted := strings.Count(cmd.Use, " "); len(args) != wanted {
		return fmt.Errorf("this command takes %s: gamesd %s", []string{1: "one argument", 2: "two arguments"}[wanted], cmd.Use)
	}
	return nil
}

// flagsFromEnvironment sets each flag that was not given from its variable.
func flagsFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "GAMESD_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !f.Changed && f.Annotations[cobra.FlagSetByCobraAnnotation] == nil {
			if setErr := flags.Set(f.Name, value); setErr != nil && f.Value.Type() == "bool" {
				err = errors.Join(err, fmt.Errorf("%s is %q: give true or false", name, value))
			} else if setErr != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", name, setErr))
			}
		}
	})
	return err
}
