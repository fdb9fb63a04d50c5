package cli

import (
	"cmp"
	"context"
	"net"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An idField is a place where the user gives an id, or the page's link in its stead.
type idField struct {
	text *string
	kind connection.LinkKind
}

var idFlags = map[string]connection.LinkKind{flags.Match.Name: connection.MatchLink, flags.Contest.Name: connection.ContestLink}

// followLinks puts ids in place of the page's links in a call, so that commands know only ids.
func (r *runner) followLinks(ctx context.Context, call *Call) error {
	call.Args, call.Flags = slices.Clone(call.Args), slices.Clone(call.Flags) // the line stays as typed
	var links []connection.Link
	for _, field := range append(call.idFields(), idField{&r.Selection.DefaultID, connection.MatchLink}) {
		text := strings.TrimSpace(*field.text)
		if !connection.IsLink(text) {
			continue
		}
		link, err := connection.ParseLink(text)
		if err != nil {
			return failure.Usage(err)
		}
		if link.Kind != field.kind {
			return wrongKindError(link, text)
		}
		*field.text, links = link.ID, append(links, link)
	}
	for _, link := range links {
		if err := r.reach(ctx, link, *call); err != nil {
			return err
		}
	}
	return nil
}

func (c Call) idFields() (fields []idField) {
	for i := range c.Args {
		if a, _ := c.command.argAt(i); a.Link != "" {
			fields = append(fields, idField{&c.Args[i], a.Link})
		}
	}
	for i, v := range c.Flags {
		if kind := idFlags[v.Name]; kind != "" {
			fields = append(fields, idField{&c.Flags[i].Text, kind})
		}
	}
	return fields
}

func wrongKindError(link connection.Link, text string) error {
	if link.Kind == connection.ContestLink {
		return failure.Suggest(failure.Usagef("that link leads to a contest, not a match"), "Enter it with:", "contest", "join", text)
	}
	return failure.Suggest(failure.Usagef("that link leads to a match, not a contest"), "Join it with:", "join", text)
}

// reach takes a link's server and invite code as --server and --invite-code would be taken, if
// nothing binds the run to another server. A link never turns TLS off.
func (r *runner) reach(ctx context.Context, link connection.Link, call Call) error {
	s := r.Account.Settings()
	if call.Flags.Text(flags.InviteCode) == "" {
		s.InviteCode = cmp.Or(link.InviteCode, s.InviteCode)
	}
	switch {
	case r.Server.IsServer(link.Server) || r.serverHas(ctx, link):
		r.Account.SetInviteCode(s.InviteCode)
		return nil
	case s.Server == "" && s.Token == "" && !r.inShell:
		s.Server = link.Server
		return r.Account.Configure(s)
	}
	// What was given for this server must not go to that one.
	s.Server, s.Plaintext, s.Fingerprint, s.InviteCode = link.Server, false, "", link.InviteCode
	advice := "To go there, give your shell: " + r.Out.CommandLineScreen(s.Flags()).Command(call.words()...)
	if s.Token != "" {
		advice = "Unset GAMECLI_TOKEN, or give --server if the token is for that server"
	}
	reason := failure.UnknownMatch
	if link.Kind == connection.ContestLink {
		reason = failure.UnknownContest
	}
	return failure.Errorf(reason, "%s %s is on %s, not here. %s", link.Kind, link.ID, link.Server, advice)
}

// serverHas tells whether the server in use has what a link leads to, though the link has another
// address: a server may have several, and `web` gives the embedded one an address on this machine.
func (r *runner) serverHas(ctx context.Context, link connection.Link) bool {
	if host, _, _ := net.SplitHostPort(link.Server); r.Server.Address() == "" && !client.IsLoopback(host) {
		return false
	}
	var err error
	if link.Kind == connection.ContestLink {
		_, err = r.API.Contests.GetContest(ctx, &gamesv1.GetContestRequest{ContestId: link.ID})
	} else {
		_, err = api.Match(ctx, r.API.Matches, link.ID)
	}
	return err == nil || failure.Reason(err) == failure.MatchHidden
}

// words returns the call as it could be typed, without the flags that choose a server or a player.
func (c Call) words() (words []string) {
	if c.command != nil {
		words = c.command.path()
	}
	for _, v := range c.Flags {
		if f := acceptedFlag(c.command, v.Name); f == flags.Match || f == flags.JSON || !slices.Contains(flags.Global, f) {
			words = append(words, v.String())
		}
	}
	if c.command != nil && c.command.RawArgs {
		words = append(words, "--")
	}
	return append(words, c.Args...)
}
