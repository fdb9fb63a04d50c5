package contests

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/guest"
	"github.com/gamesd/gamesd/client/internal/render"
)

// invitation returns the commands, and any link, with which people and bots enter a contest.
func (g *group) invitation(ctx context.Context, s render.Screen, id string) string {
	access := guest.AccessFor(ctx, g.Account)
	lead := "A person enters with:"
	if access.Local {
		lead = "A person enters with this, each with a --name of their own:"
	}
	text := s.Paragraph(lead) + "\n" + g.guestScreen(ctx, access, "guest").CommandLine("contest", "join", id) + "\n"
	if page := access.Page; page != nil {
		text += s.Paragraph("Or with this link, in "+render.Browser(page.Untrusted())+":") + "\n" + s.LinkLine(page.ContestLink(id)) + "\n"
	}
	return text + s.Paragraph("A program enters and plays with this, where ./mybot is its command:") +
		"\n" + g.guestScreen(ctx, access, "bot").CommandLine("bot", "--contest", id, "--", "./mybot") + "\n" +
		accessNotes(s, access)
}

// guestScreen returns the screen for another player's commands. On this machine their default
// name would be the user's own, so there the commands give one like name.
func (g *group) guestScreen(ctx context.Context, access guest.Access, name string) render.Screen {
	if !access.Local {
		return g.Out.GuestScreen(access.Flags, false)
	}
	if g.Account.IsNamed(ctx, name) {
		name += "2"
	}
	return g.Out.GuestScreen(slices.Concat(access.Flags, []string{"--name", name}), true)
}

func accessNotes(s render.Screen, access guest.Access) string {
	var notes []string
	if access.NeedsOwnCode {
		notes = append(notes, "Entrants who are new here each need an invite code from the server's operator, to give with --invite-code.")
	}
	if access.UnverifiedHost != "" {
		notes = append(notes, "Entrants who cannot find "+access.UnverifiedHost+" can try this machine's IP address in its place.")
	}
	if access.Local {
		notes = append(notes, "These work only on this machine, and each entrant needs a different --name. "+
			"For entrants elsewhere, open the contest on a gamesd that they can reach, with --server.")
	}
	if len(notes) == 0 {
		return ""
	}
	return s.Paragraph(strings.Join(notes, " ")) + "\n"
}
