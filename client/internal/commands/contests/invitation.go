package contests

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/render"
)

// invitation returns the commands with which people and bots enter a contest.
func (g *group) invitation(ctx context.Context, s render.Screen, id string) string {
	access := g.account.GuestAccess(ctx)
	person, bot := access.Flags, access.Flags
	if access.Local { // there, an entrant's default name would be the organiser's
		person, bot = g.withName(ctx, person, "guest"), g.withName(ctx, bot, "bot")
	}
	return s.Paragraph("A person enters with:") +
		"\n" + shellCommand(s, person, "contest", "join", id) + "\n" +
		s.Paragraph("A program enters and plays with this, where ./mybot is its command:") +
		"\n" + shellCommand(s, bot, "bot", "--contest", id, "--", "./mybot") + "\n" +
		accessNotes(s, access)
}

// withName adds a --name that is not the user's own to flags.
func (g *group) withName(ctx context.Context, flags []string, name string) []string {
	if g.account.IsNamed(ctx, name) {
		name += "2"
	}
	return slices.Concat(flags, []string{"--name", name})
}

func accessNotes(s render.Screen, access account.GuestAccess) string {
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
