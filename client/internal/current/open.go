package current

import (
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Open makes a match the open one, waits for any machine that is to move, and
// writes the match with its heading as the command's result.
func (t *Tracker) Open(ctx context.Context, id string) error {
	if id == t.defaultID { // any other was made or found by the account as it is
		if err := t.findSeat(ctx, id, seatsToPlay); err != nil {
			return err
		}
	}
	return t.show(ctx, id)
}

// show is Open, once the account has the right server and name.
func (t *Tracker) show(ctx context.Context, id string) error {
	m, err := t.makeOpen(ctx, id)
	if err != nil {
		return err
	}
	game, err := t.account.Game(ctx, m.GetGame())
	if err != nil {
		return err
	}
	return t.WriteMatch(m, func(s render.Screen) string {
		return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(t.AbovePrompt(m)) + t.Invitation(ctx, m) + t.Guidance(m)
	})
}

// OpenPuzzle is Open for a puzzle that has just been started. Its JSON has the puzzle too.
func (t *Tracker) OpenPuzzle(ctx context.Context, started *gamesv1.StartPuzzleResponse) error {
	m, err := t.makeOpen(ctx, started.GetMatch().GetId())
	if err != nil {
		return err
	}
	return t.out.Response(started, func(render.Screen) string {
		s := t.Screen(m)
		return s.PuzzleHeading(started.GetPuzzle()) + s.Match(m) + t.Guidance(m)
	})
}

// makeOpen makes a match the open one, and returns it once no machine is to move.
func (t *Tracker) makeOpen(ctx context.Context, id string) (*gamesv1.Match, error) {
	f, err := t.attach(ctx, id) // a new stream, which has seen all that the caller has just done
	if err != nil {
		return nil, err
	}
	t.open.guessed, t.command.openedMatch, t.failedOpenLine = false, true, ""
	t.leftDefault = t.leftDefault || !strings.EqualFold(t.open.id, t.defaultID)
	t.account.KeepSwitch()
	t.lastStudied = studiedMatch{}
	t.account.RememberMatch(t.open.id)
	if err := t.waitForMachine(ctx, f); err != nil {
		return nil, err
	}
	f.TakeEvents()
	t.open.showMoveHelp = true
	if t.out.Interactive() && !IsOver(f.Match()) {
		t.promptWanted = true
		t.out.UseBareCommands()
	}
	return f.Match(), nil
}

// Resume opens the match that [Tracker.ID] selects. It passes over an open match
// that has ended, or that [Tracker.OpenFailed] has put in doubt, and may guess even then.
func (t *Tracker) Resume(ctx context.Context, named string) error {
	if IsOver(t.Match()) {
		t.closeMatch()
		t.defaultID = ""
	}
	if named == "" && t.failedOpenLine != "" {
		t.closeMatch()
		t.failedOpenLine = ""
	}
	id, err := t.ID(ctx, named)
	if err != nil {
		return err
	}
	t.Opponent.Stop() // its source may have changed
	return t.show(ctx, id)
}

// Follow makes the match that [Tracker.ID] selects the open one, and writes
// nothing. A named match stays open only until [Tracker.EndCommand].
func (t *Tracker) Follow(ctx context.Context, named string) (*Follower, error) {
	id, err := t.ID(ctx, named)
	if err != nil {
		return nil, err
	}
	if named != "" && !strings.EqualFold(named, t.open.id) && t.previous == nil {
		t.previous, t.open = new(t.open), openMatch{}
	}
	if f := t.open.follower; f != nil && f.Err() == nil && strings.EqualFold(id, t.open.id) {
		f.Poll()
		return f, nil
	}
	guessed := named == "" && t.isGuessing()
	f, err := t.attach(ctx, id)
	if err == nil && guessed {
		t.open.guessed = true
	}
	return f, err
}

// FollowOrLastPlayed is Follow for a command that only looks. If the user has no
// unfinished match it takes the one last played, which may have ended unseen.
func (t *Tracker) FollowOrLastPlayed(ctx context.Context, named string) (*Follower, error) {
	f, err := t.Follow(ctx, named)
	if !errors.Is(err, errNoMatch) {
		return f, err
	}
	id, err := t.LastPlayedID(ctx, "")
	if err != nil {
		return nil, err
	}
	return t.Follow(ctx, id)
}

// closeMatch leaves no match open.
func (t *Tracker) closeMatch() {
	t.Unfollow()
	t.open = openMatch{}
}

// Unfollow closes the open match's stream, if it has one. The match stays the
// open one, and the next Follow opens a new stream.
func (t *Tracker) Unfollow() {
	if t.open.follower != nil {
		t.inbox.markShown(t.Match())
		t.open.follower.Close()
		t.open.follower = nil
	}
}

// attach makes a match the open one, on a new stream. On failure nothing changes.
func (t *Tracker) attach(ctx context.Context, id string) (*Follower, error) {
	c, err := t.account.SignIn(ctx)
	if err != nil {
		return nil, err
	}
	session, err := c.Play(ctx, &gamesv1.Attach{MatchId: id})
	if err != nil {
		return nil, err
	}
	t.Unfollow()
	f := NewFollower(session, t.account.Opponents())
	t.open.id, t.open.follower = f.Match().GetId(), f
	return f, nil
}
