package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

// accountCommands change who may play, and by which name.
func accountCommands(at *location) []*cobra.Command {
	return []*cobra.Command{{
		Use:   "rename OLD NEW",
		Short: "Give a player a new name",
		Long: `Give a player a new name, which shows everywhere, in old matches too. Their token,
scores and saves stay theirs. Nobody else can take the old name, unless the player is deleted.`,
		Args: argumentsOfUse,
		RunE: onServer(at, rename),
	}, {
		Use:   "ban NAME",
		Short: "Shut a player out, and end their matches",
		Long: `Shut a player out. Their token fails at once, their waiting matches are cancelled, and
they resign those under way. To keep them from registering again under another name,
serve with --invite-only.`,
		Args: argumentsOfUse,
		RunE: onServer(at, ban),
	}, {
		Use:   "unban NAME",
		Short: "Let a banned player back in, with the same token",
		Args:  argumentsOfUse,
		RunE:  onServer(at, unban),
	}, resetTokenCommand(at), deleteCommand(at)}
}

func rename(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
	resp, err := client.RenamePlayer(cmd.Context(), &control.RenamePlayerRequest{Name: args[0], NewName: args[1]})
	switch {
	case err != nil:
		return err
	case resp.GetOldName() == resp.GetNewName():
		fmt.Fprintf(cmd.OutOrStdout(), "%s has that name already\n", resp.GetNewName())
	default:
		fmt.Fprintf(cmd.OutOrStdout(), "%s is now %s\n", resp.GetOldName(), resp.GetNewName())
	}
	return nil
}

func ban(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
	resp, err := client.SetBanned(cmd.Context(), &control.SetBannedRequest{Name: args[0], Banned: true})
	switch {
	case err != nil:
		return err
	case resp.GetChanged():
		fmt.Fprintf(cmd.OutOrStdout(), "%s is banned; %s ended\n", resp.GetName(), phrase.Plural(int(resp.GetEndedMatches()), "match", "matches"))
	default:
		fmt.Fprintf(cmd.OutOrStdout(), "%s was banned already\n", resp.GetName())
	}
	return nil
}

func unban(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
	resp, err := client.SetBanned(cmd.Context(), &control.SetBannedRequest{Name: args[0]})
	switch {
	case err != nil:
		return err
	case resp.GetChanged():
		fmt.Fprintf(cmd.OutOrStdout(), "%s may play again\n", resp.GetName())
	default:
		fmt.Fprintf(cmd.OutOrStdout(), "%s was not banned\n", resp.GetName())
	}
	return nil
}
