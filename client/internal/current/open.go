package current

import (
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/selection"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An Opener opens the match that a selection picks, and follows it in a view.
type Opener struct {
	account   *account.Account
	selection *selection.Selection
	view      *View
	api       *api.Services
	out       *output.Printer

	visited *Follower // of another match than the open one, for the command that names it
}

// NewOpener returns the Opener of a view.
func NewOpener(a *account.Account, s *selection.Selection, view *View) *Opener {
	return &Opener{account: a, selection: s, view: view, api: view.api, out: view.out}
}

// Open makes a match the open one, waits for any machine that is to move, and
// writes the match with its heading as the command's result.
func (o *Opener) Open(ctx context.Context, id string) error {
	if id == o.selection.DefaultID { // any other was made or found by the account as it is
		if err := o.selection.FindSeat(ctx, selection.Target{ID: id}, selection.SeatsToPlay); err != nil {
			return err
		}
	}
	return o.show(ctx, id)
}

// show is Open, once the account has the right server and name.
func (o *Opener) show(ctx context.Context, id string) error {
	m, err := o.makeOpen(ctx, id)
	if err != nil {
		return err
	}
	game, err := o.api.Games.Find(ctx, m.GetGame())
	if err != nil {
		return err
	}
	return o.view.WriteMatch(m, func(s render.Screen) string {
		return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + o.view.Board(m) + o.Invitation(ctx, m) + o.view.Guidance(m)
	})
}

// OpenPuzzle is Open for a puzzle that has just been started. Its JSON has the puzzle too.
func (o *Opener) OpenPuzzle(ctx context.Context, started *gamesv1.StartPuzzleResponse) error {
	m, err := o.makeOpen(ctx, started.GetMatch().GetId())
	if err != nil {
		return err
	}
	return o.out.Response(started, func(render.Screen) string {
		s := o.view.Screen(m)
		return s.PuzzleHeading(started.GetPuzzle()) + o.view.Board(m) + o.view.Guidance(m)
	})
}

// makeOpen makes a match the open one, and returns it once no machine is to move.
func (o *Opener) makeOpen(ctx context.Context, id string) (*gamesv1.Match, error) {
	f, err := o.attach(ctx, id) // a new stream, which has seen all that the caller has just done
	if err != nil {
		return nil, err
	}
	o.selection.Opened(f.Match().GetId())
	if err := o.view.waitForMachine(ctx, f); err != nil {
		return nil, err
	}
	f.TakeEvents()
	o.view.showMoveHelp = true
	if o.out.Interactive() && !IsOver(f.Match()) {
		o.out.UseBareCommands() // the user stays at the prompt to play it
	}
	return f.Match(), nil
}

// Resume opens the match that the selection picks. It passes over an open match that has ended,
// or that a failed line has put in doubt, and may guess even then.
func (o *Opener) Resume(ctx context.Context, target selection.Target) error {
	if IsOver(o.view.Match()) {
		o.view.Unfollow()
		o.selection.Close()
		o.selection.DefaultID = ""
	}
	if target.ID == "" && o.selection.GuessAfresh() {
		o.view.Unfollow()
	}
	id, err := o.selection.ID(ctx, target)
	if err != nil {
		return err
	}
	o.view.opponent.Stop() // its source may have changed
	return o.show(ctx, id)
}

// Follow follows the match that the selection picks, and writes nothing. If the target names none,
// that match stays open. If it names another than the open one, the follower lasts until EndCommand.
func (o *Opener) Follow(ctx context.Context, target selection.Target) (*Follower, error) {
	id, err := o.selection.ID(ctx, target)
	if err != nil {
		return nil, err
	}
	if target.ID != "" && !strings.EqualFold(id, o.selection.OpenID()) {
		o.view.Drop(o.visited)
		o.visited, err = o.play(ctx, id)
		return o.visited, err
	}
	if f := o.view.follower; f != nil && f.Err() == nil {
		f.Poll()
		return f, nil
	}
	f, err := o.attach(ctx, id)
	if err == nil {
		o.selection.Followed(f.Match().GetId())
	}
	return f, err
}

// FollowOrLastPlayed is Follow for a command that only looks. If the user has no
// unfinished match it takes the one last played, which may have ended unseen.
func (o *Opener) FollowOrLastPlayed(ctx context.Context, target selection.Target) (*Follower, error) {
	f, err := o.Follow(ctx, target)
	if !errors.Is(err, selection.ErrNoMatch) {
		return f, err
	}
	if target.ID, err = o.selection.LastPlayedID(ctx, target); err != nil {
		return nil, err
	}
	return o.Follow(ctx, target)
}

// Reset lets go of the open match and the contests, which were those of another player than the account now has.
func (o *Opener) Reset() {
	o.view.Unfollow()
	o.view.entries.unwatchAll()
	clear(o.view.entries.byID)
	o.selection.Close()
}

// EndCommand lets go of what a command has used without opening it: a match, a server or a name.
func (o *Opener) EndCommand() {
	o.view.Drop(o.visited)
	o.visited = nil
	o.selection.EndCommand(o.view.Unfollow)
}

// attach gives the view a new stream of a match. On failure nothing changes.
func (o *Opener) attach(ctx context.Context, id string) (*Follower, error) {
	f, err := o.play(ctx, id)
	if err != nil {
		return nil, err
	}
	o.view.Unfollow()
	o.view.follower, f.acted = f, func() { o.selection.SetStudied("") }
	return f, nil
}

func (o *Opener) play(ctx context.Context, id string) (*Follower, error) {
	c, err := o.account.SignIn(ctx)
	if err != nil {
		return nil, err
	}
	forCursor := o.view.console.Interactive()
	session, err := c.Play(ctx, &gamesv1.Attach{MatchId: id, IncludeLegalMoves: forCursor, IncludePreviews: forCursor})
	if err != nil {
		return nil, err
	}
	return newFollower(session, o.view.opponent.Programs()), nil
}

// Watch follows a match as a spectator, and leaves the open one open. The caller closes the follower.
func (o *Opener) Watch(ctx context.Context, id string) (*Follower, error) {
	if err := o.selection.FindSeat(ctx, selection.Target{ID: id}, selection.NoSeats); err != nil {
		return nil, err
	}
	c, err := o.account.Server().Client(ctx)
	if err != nil {
		return nil, err
	}
	var session *client.Session
	err = o.api.SignInIfRefused(ctx, func() (err error) {
		session, err = c.Watch(ctx, &gamesv1.Attach{MatchId: id})
		return err
	})
	if err != nil {
		return nil, err
	}
	return newFollower(session, o.view.opponent.Programs()), nil
}
