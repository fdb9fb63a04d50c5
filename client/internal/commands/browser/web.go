package browser

import (
	"context"
	"net/http"
	"sync"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) webCommand() *cli.Command {
	return &cli.Command{
		Name:    "web",
		Summary: "play in your browser, signed in as you",
		Details: "It serves the page for the built-in server, to this machine alone, until Ctrl-C. " +
			"Its link works once, and signs a browser in until then. " +
			"With --server it opens that server's own page, and prints a link that signs one browser in for good, if it is opened within ten minutes.",
		Examples: []string{"web", "web --port 8080 --no-open", "web --server games.example.org"},
		Flags:    []*flags.Flag{flags.Port, flags.NoOpen},
		Run:      g.web,
	}
}

func (g *group) web(ctx context.Context, call cli.Call) error {
	port, err := call.Flags.Port()
	switch {
	case err != nil:
		return err
	case g.Server.Address() == "":
		return g.servePage(ctx, call, port)
	case port != nil:
		return call.UsageErrorf("--port is for the built-in server, and %s has a port of its own", g.Server.Address())
	}
	return g.linkToServerPage(ctx, call)
}

// servePage serves the page and the embedded server's API until ctx ends.
func (g *group) servePage(ctx context.Context, call cli.Call, port *uint16) error {
	if _, err := g.Account.SignIn(ctx); err != nil {
		return err
	}
	listener, err := listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	session, links := client.NewToken(), http.NewServeMux()
	// The target names no host, so that a forwarded port works.
	target := "/#token=" + session
	if err := g.showLink(addOneTimeLink(links, listener, target, func() {}), false); err != nil {
		return err
	}
	g.Out.Print("\n" + g.Out.Screen().Paragraph("Serving the page until Ctrl-C. The link works once."))
	var opening sync.WaitGroup
	defer opening.Wait() // for its file to be removed
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if !call.Flags.Bool(flags.NoOpen) {
		opening.Go(func() { open(ctx, links, listener, target) })
	}
	return serve(ctx, listener, newHandler(withSession(g.Server.EmbeddedAPI(), session, g.Account.Token()), links))
}

// linkToServerPage shows the link to a gamesd's own page. It registers no name
// on a server that has none.
func (g *group) linkToServerPage(ctx context.Context, call cli.Call) error {
	c, err := g.Server.Client(ctx)
	if err != nil {
		return err
	}
	server, err := c.Server.GetServer(ctx, &gamesv1.GetServerRequest{})
	if err != nil {
		return err
	}
	if !server.GetServesPage() {
		return failure.Errorf(failure.NotAllowed, "%s serves no page: ask its operator to run gamesd without --no-web", g.Server.Address())
	}
	if _, err := g.Account.SignIn(ctx); err != nil {
		return err
	}
	page := connection.NewPage(c.Address(), c.Certificate())
	token := client.NewToken()
	_, err = c.Players.AddDevice(ctx, &gamesv1.AddDeviceRequest{Token: token, Kind: gamesv1.DeviceKind_DEVICE_KIND_SHORT_LINK})
	if err != nil {
		return err
	}
	link := page.SignInLink(token)
	if err := g.showLink(link, page.Untrusted()); err != nil {
		return err
	}
	g.Out.Print("\n" + g.Out.Screen().Paragraph("The link works once, within ten minutes."))
	if call.Flags.Bool(flags.NoOpen) {
		return nil
	}
	return openRemote(ctx, link)
}

// showLink writes the link that signs the user in on a page, whose certificate may be untrusted.
func (g *group) showLink(link string, untrusted bool) error {
	player, s := g.Account.Player(), g.Out.Screen()
	text := s.Paragraph("Open this link in "+render.Browser(untrusted)+". It signs you in as "+player.GetName()+", so keep it secret:") +
		"\n" + s.LinkLine(link)
	return g.Out.Result(output.Fields{"url": link, "player": player}, text)
}
