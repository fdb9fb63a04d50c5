package current

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/guest"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Invitation returns, for the creator of a waiting match, the command and any link with
// which the other player joins it. For anyone else it returns "".
func (o *Opener) Invitation(ctx context.Context, m *gamesv1.Match) string {
	if !IsWaiting(m) || len(m.GetYourSeats()) == 0 {
		return ""
	}
	if m.GetRematchOf() != "" { // they have the server and a name already
		return o.out.Screen().Paragraph("They accept by typing again too.")
	}
	access := guest.AccessFor(ctx, o.account)
	if name := o.guestName(ctx, m, access.Local); name != "" {
		access.Flags = append(access.Flags, "--name", name)
	}
	s := o.out.GuestScreen(access.Flags, access.Local)
	command := "\n" + s.CommandLine("join", m.GetId()) + "\n"
	if page := access.Page; page != nil {
		command += s.Paragraph("Or this link, for "+render.Browser(page.Untrusted())+":") + "\n" + s.LinkLine(page.MatchLink(m.GetId())) + "\n"
	}
	if access.NeedsOwnCode && render.Invitee(m) == "" { // a player who is invited by name has registered
		command += s.Paragraph("Your invite code was for one player. If they are new here, they need a code of their own from the server's operator, to give with --invite-code.")
	}
	if access.UnverifiedHost != "" {
		command += s.Paragraph(s.Faint("If they cannot find " + access.UnverifiedHost + ", they can try this machine's IP address in its place."))
	}
	if !access.Local {
		return s.Paragraph("Send them this command:") + command
	}
	caveat := "This server can only be reached from this machine. To play over a network, start a gamesd with --listen :2048 and give its address as --server."
	if access.TLS {
		caveat = "That address works only on this machine. To play over a network, start gamesd --listen :2048 with a first --tls-name that others can find."
	}
	return s.Paragraph("They can run this in another terminal:") + command + s.Paragraph(caveat)
}

// guestName returns the --name that the guest needs, or "" if their default will
// do. On this machine their default would be the creator's own name.
func (o *Opener) guestName(ctx context.Context, m *gamesv1.Match, local bool) string {
	switch name := render.Invitee(m); {
	case name != "" || !local:
		return name
	case o.account.IsNamed(ctx, "guest"):
		return "friend"
	}
	return "guest"
}
