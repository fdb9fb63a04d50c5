package browser

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) webCommand() *cli.Command {
	return &cli.Command{
		Usage:   "web",
		Summary: "play in your browser, signed in as you",
		Details: "It serves the page for the built-in server, to this machine alone, until Ctrl-C. " +
			"With --server it serves nothing, and opens that server's own page. " +
			"The link holds your token, so whoever has it is you.",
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
	case g.account.Address() == "":
		return g.servePage(ctx, call, port)
	case port != nil:
		return call.UsageErrorf("--port is for the built-in server, and %s has a port of its own", g.account.Address())
	}
	return g.linkToServerPage(ctx, call)
}

// servePage serves the page and the embedded server's API until ctx ends.
func (g *group) servePage(ctx context.Context, call cli.Call, port *uint16) error {
	if _, err := g.account.SignIn(ctx); err != nil {
		return err
	}
	listener, err := listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	link, err := g.showLink(account.NewPage(listener.Addr().String(), nil))
	if err != nil {
		return err
	}
	g.out.Print("\n" + g.out.Screen().Paragraph("Serving the page until Ctrl-C."))
	if !call.Flags.Bool(flags.NoOpen) {
		go open(ctx, link)
	}
	return serve(ctx, listener, newHandler(g.account.EmbeddedAPI()))
}

// linkToServerPage shows the link to a gamesd's own page. It registers no name
// on a server that has none.
func (g *group) linkToServerPage(ctx context.Context, call cli.Call) error {
	c, err := g.account.Client(ctx)
	if err != nil {
		return err
	}
	server, err := c.Server.GetServer(ctx, &gamesv1.GetServerRequest{})
	if err != nil {
		return failure.IfTooOld(err, "serve a page")
	}
	if !server.GetServesPage() {
		return failure.Errorf(failure.NotAllowed, "%s serves no page: ask its operator to run gamesd without --no-web", g.account.Address())
	}
	if _, err := g.account.SignIn(ctx); err != nil {
		return err
	}
	link, err := g.showLink(account.NewPage(c.Address(), c.Certificate()))
	if err == nil && !call.Flags.Bool(flags.NoOpen) {
		open(ctx, link)
	}
	return err
}

// showLink writes the link that signs the user in on a page, and returns it.
func (g *group) showLink(page *account.Page) (string, error) {
	link, player, s := page.SignInLink(g.account.Token()), g.account.Player(), g.out.Screen()
	text := s.Paragraph("Open this link in "+render.Browser(page.Untrusted())+". It signs you in as "+player.GetName()+", so keep it secret:") +
		"\n" + s.LinkLine(link)
	return link, g.out.Result(output.Fields{"url": link, "player": player}, text)
}
