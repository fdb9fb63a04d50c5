package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

func deleteCommand(at *location) *cobra.Command {
	return &cobra.Command{
		Use:   "delete NAME",
		Short: "Delete a player, for good",
		Long: `Delete a player, for good. Their tokens, password, saves, scores and ratings go, their
matches end as after a ban, and their names become free. Opponents keep their results,
in which the seat shows as (deleted). At a terminal this asks first.

The store keeps its old records. A backup made afterwards does not have the player's names.`,
		Args: argumentsOfUse,
		RunE: func(cmd *cobra.Command, args []string) error {
			// The question comes first, so that nothing holds the data directory while it waits.
			if term.IsTerminal(int(os.Stdin.Fd())) {
				if err := confirmDeletion(cmd, args[0]); err != nil {
					return err
				}
			}
			return onServer(at, deletePlayer)(cmd, args)
		},
	}
}

func confirmDeletion(cmd *cobra.Command, name string) error {
	cmd.PrintErrf("Delete %s, with their saves, scores and ratings? This cannot be undone. [y/N] ", phrase.Quote(name))
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // the end of the input is a no
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-cmd.Context().Done(): // Ctrl-C does not end the read
		cmd.PrintErrln()
	}
	return errors.New("nobody was deleted")
}

func deletePlayer(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
	resp, err := client.DeletePlayer(cmd.Context(), &control.DeletePlayerRequest{Name: args[0]})
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "%s is deleted; %s ended\n", resp.GetName(), phrase.Plural(int(resp.GetEndedMatches()), "match", "matches"))
	}
	return err
}
