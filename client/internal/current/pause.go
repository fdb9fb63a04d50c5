package current

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// exitTimeout is how long a call may delay the end of the program.
const exitTimeout = 2 * time.Second

// PauseArenas pauses a user who goes away between two games, in each arena that they have joined in
// this run. The flags give a later run this one's server and player.
func (v *View) PauseArenas(ctx context.Context, flags []string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), exitTimeout)
	defer cancel()
	for id, entry := range v.entries.byID {
		if !entry.joinedArena || entry.told.over {
			continue
		}
		response, _ := v.api.Contests.GetContest(ctx, &gamesv1.GetContestRequest{ContestId: id})
		c := response.GetContest()
		waits := c.GetYouPlay() && !render.IsPaused(c) && render.Standing(c, v.entries.player).GetMatchId() == ""
		if waits && !render.TimeIsUp(c) && v.PauseOnExit(ctx, id) {
			v.out.Print(v.out.CommandLineScreen(flags).Suggest("You are paused in the arena, and keep your points. Come back with:", "contest", "join", id))
		}
	}
}

// PauseOnExit pauses the user in an arena even if ctx has ended, and tells whether that worked. If
// not, the server pauses them after one lost game.
func (v *View) PauseOnExit(ctx context.Context, id string) bool {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), exitTimeout)
	defer cancel()
	_, err := v.api.Contests.PauseEntry(ctx, &gamesv1.PauseEntryRequest{ContestId: id})
	return err == nil
}
