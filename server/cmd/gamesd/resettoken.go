package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/server/internal/api/control"
)

func resetTokenCommand(at *location) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reset-token NAME",
		Short: "Give a player a new token and a sign-in link, and print them",
		Long: `Give a player a new token, and print it. Their other tokens stop working at once, and
their password is removed. It makes no difference whether the server is running.

Standard output has only the token. Standard error has a link that signs one browser in.
Give --page for the link's address if the server is stopped, behind a proxy, or on PostgreSQL.`,
		Args: argumentsOfUse,
	}
	var page pageURL
	cmd.Flags().Var(&page, "page", "begin the link with `URL`, at which players open the page")
	cmd.RunE = onServer(at, func(cmd *cobra.Command, client control.ControlServiceClient, args []string) error {
		resp, err := client.ResetToken(cmd.Context(), &control.ResetTokenRequest{Name: args[0]})
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), resp.GetToken())
		cmd.PrintErrln("That is the token, for gamecli. The player's devices are signed out, and any password is removed.")
		// A running server of an earlier release makes no token for the link.
		link := "account#token=" + cmp.Or(resp.GetLinkToken(), resp.GetToken())
		if address := cmp.Or(string(page), resp.GetPageUrl()); address != "" {
			cmd.PrintErrf("This link signs one browser in:\n%s%s\n", address, link)
		} else {
			cmd.PrintErrf("This link signs one browser in, once you put the page's address before it, as --page does:\n/%s\n", link)
		}
		return nil
	})
	return cmd
}

// A pageURL is a flag's address of the page. It ends in a slash.
type pageURL string

func (p *pageURL) String() string { return string(*p) }
func (*pageURL) Type() string     { return "url" }

func (p *pageURL) Set(text string) error {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("give the page's whole address, such as https://games.example.org")
	}
	*p = pageURL(u.Scheme + "://" + u.Host + "/")
	return nil
}
