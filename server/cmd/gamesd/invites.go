package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/server/internal/api/control"
)

func inviteCommands(at *location) []*cobra.Command {
	return []*cobra.Command{{
		Use:   "invite",
		Short: "Print a code that registers one player",
		Long: `Print a code that registers one player, who gives it to gamecli with --invite-code.
A server that runs with --invite-only registers nobody without one. It lapses after 30 days.`,
		Args: cobra.NoArgs,
		RunE: onServer(at, invite),
	}, invitesCommand(at), {
		Use:   "uninvite CODE",
		Short: "End an unused invite",
		Long:  "End an unused invite. Give its code, or the id that `gamesd invites` shows.",
		Args:  argumentsOfUse,
		RunE:  onServer(at, uninvite),
	}}
}

func invite(cmd *cobra.Command, client control.ControlServiceClient, _ []string) error {
	resp, err := client.CreateInvite(cmd.Context(), &control.CreateInviteRequest{})
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), resp.GetCode())
	// A server that this command started for itself knows nothing of the usual flags.
	status, err := client.GetStatus(cmd.Context(), &control.GetStatusRequest{})
	if err == nil && status.GetProcessId() != int64(os.Getpid()) && !resp.GetNeeded() {
		cmd.PrintErrln("note: the running server lets anyone register; to ask for a code, start it with --invite-only")
	}
	return nil
}

func uninvite(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
	resp, err := client.EndInvite(cmd.Context(), &control.EndInviteRequest{CodeOrId: args[0]})
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "the invite %s is ended\n", resp.GetId())
	}
	return err
}

type listedInvite struct {
	ID         string     `json:"id"`
	CreateTime time.Time  `json:"createTime"`
	ExpireTime *time.Time `json:"expireTime"` // nil if it does not lapse
}

func invitesCommand(at *location) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "invites",
		Short: "List the unused invites, oldest first",
		Long: `List the invites that can still register a player, oldest first. The store does not
keep their codes, so each has an id, which registers nobody and which uninvite takes.`,
		Args: cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one line of JSON")
	cmd.RunE = onStore(at, func(cmd *cobra.Command, s readableStore) error {
		st, err := s.State(cmd.Context())
		if err != nil {
			return err
		}
		list := []listedInvite{}
		for _, invite := range st.Invites.List(time.Now()) {
			listed := listedInvite{ID: invite.ID(), CreateTime: time.UnixMilli(invite.CreateTime).UTC()}
			if invite.ExpireTime != 0 {
				listed.ExpireTime = new(time.UnixMilli(invite.ExpireTime).UTC())
			}
			list = append(list, listed)
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"invites": list})
		}
		return printInvites(cmd.OutOrStdout(), list)
	})
	return cmd
}

func printInvites(out io.Writer, list []listedInvite) error {
	if len(list) == 0 {
		_, err := fmt.Fprintln(out, "there are no unused invites")
		return err
	}
	const minutes = "2006-01-02 15:04"
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tMADE\tLAPSES")
	for _, invite := range list {
		lapses := "never"
		if invite.ExpireTime != nil {
			lapses = invite.ExpireTime.Local().Format(minutes)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", invite.ID, invite.CreateTime.Local().Format(minutes), lapses)
	}
	return table.Flush()
}
