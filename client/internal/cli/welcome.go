package cli

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/failure"
)

// welcome runs before the first prompt, if the command line has no command. It opens
// the match of --match, or else suggests how to start.
func (r *runner) welcome(ctx context.Context) error {
	if id := r.Selection.DefaultID; id != "" {
		return r.Opener.Open(ctx, id)
	}
	// Connect first, so that a wrong address fails before the prompt appears.
	if _, err := r.API.Games.All(ctx); err != nil || r.Out.JSON() {
		return err
	}
	s := r.Out.Screen()
	r.Out.Print(s.Paragraph(s.Bold("Welcome to gamecli.")+" Type a command; Tab completes it.") + "\n" + s.Columns("  ", [][]string{
		{s.Bold("new 2048-random"), "the 2048 that you know: push with the arrow keys"},
		{s.Bold("new 2048"), "2048 as a puzzle, with no luck in the new tiles"},
		{s.Bold("new diamantes"), "take more cells than the machine"},
		{s.Bold("new alak"), "surround pieces on a line"},
		{s.Bold("puzzle alak"), "today's puzzle: find the one move that wins"},
		{s.Bold("help"), "everything else; quit leaves"},
	}) + "\n")
	// Any other error is left for the first command to meet and report.
	if err := r.showUnfinishedMatches(ctx); failure.Reason(err) == failure.Banned {
		return err
	}
	return nil
}

// showUnfinishedMatches lists a few of the user's unfinished matches, and a few
// invitations.
func (r *runner) showUnfinishedMatches(ctx context.Context) error {
	const maxShown = 3
	matches := api.WithoutRegistering(r.Account).Matches
	list, err := api.UnfinishedMatches(ctx, matches, maxShown)
	if err != nil {
		return err
	}
	own := list.GetMatches()[:min(len(list.GetMatches()), maxShown)]
	invitations, err := api.Invitations(ctx, matches, api.DefaultPageSize)
	if err != nil || len(own)+len(invitations.GetMatches()) == 0 {
		return err
	}
	r.Out.Print(r.Out.Screen().MatchesAndInvitations(own, invitations, maxShown, time.Now()))
	if len(own) > 0 {
		r.Out.Tip("These are unfinished. Type resume to go on, or matches to see them all.")
	}
	return nil
}
