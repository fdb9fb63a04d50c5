package general

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func (g *group) forgetCommand() *cli.Command {
	return &cli.Command{
		Name:     "forget",
		Args:     []cli.Arg{{Name: "SERVER"}},
		Summary:  "stop trusting a server's old certificate",
		Details:  "The next connection asks about the certificate again. Your tokens for the server stay.",
		Examples: []string{"forget games.example.org"},
		Run:      g.forget,
	}
}

func (g *group) forget(_ context.Context, call cli.Call) error {
	addresses, err := client.ParseAddresses(call.Arg(0))
	if err != nil {
		return failure.Usage(err)
	}
	address := strings.Join(addresses, ",")
	if g.Server.IsServer(address) {
		g.View.Unfollow() // Forget closes the connection
	}
	wasPinned, err := g.Server.Forget(addresses)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("Forgot the certificate of %s.\n", address)
	if !wasPinned {
		others, err := g.Server.PinnedServers()
		if err != nil {
			return err
		}
		text = fmt.Sprintf("No certificate is pinned for %s.\n", address)
		if len(others) > 0 {
			text += "There are pins for: " + wording.Sanitize(strings.Join(others, ", ")) + "\n"
		}
	}
	return g.Out.Result(output.Fields{"server": address, "forgotten": wasPinned}, text)
}
