package current

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A View shows the open match, and what happens in it. It is not safe for concurrent use,
// except as [Updates.Wait] describes.
type View struct {
	api      *api.Services
	opponent *Opponent
	console  *console.Console
	out      *output.Printer

	follower     *Follower        // of the open match; nil if none is being followed
	showMoveHelp bool             // the user has not been told yet how to type a move
	seen         map[string]int32 // by id, the sequence at which a match was last followed
	entries      *entries
}

// NewView returns a View with no open match.
func NewView(services *api.Services, opponent *Opponent, c *console.Console, out *output.Printer) *View {
	return &View{api: services, opponent: opponent, console: c, out: out, seen: map[string]int32{}, entries: newEntries()}
}

// Match returns the open match, or nil if none is being followed.
func (v *View) Match() *gamesv1.Match {
	if v.follower == nil {
		return nil
	}
	return v.follower.Match()
}

func (v *View) isOpen(m *gamesv1.Match) bool { return m != nil && m.GetId() == v.Match().GetId() }

// isAtPrompt tells whether m is the open match, and the user is about to type at the prompt.
func (v *View) isAtPrompt(m *gamesv1.Match) bool {
	return v.isOpen(m) && v.out.CommandsAreBare() && v.console.Interactive()
}

// Unfollow closes the open match's stream, if it has one. The match stays the
// open one, and [Opener.Follow] opens a new stream.
func (v *View) Unfollow() { v.Drop(v.follower) }

// Drop closes f, which may be nil, or the follower of another match than the open one.
func (v *View) Drop(f *Follower) {
	if f == nil {
		return
	}
	v.seen[f.match.GetId()] = f.match.GetSequence()
	f.Close()
	if f == v.follower {
		v.follower = nil
	}
}

// ShowEvents prints the disconnects, reconnects and events that f has queued,
// and returns the events.
func (v *View) ShowEvents(f *Follower) []*gamesv1.MatchEvent {
	v.showConnectionChanges(f)
	events := f.TakeEvents()
	if len(events) > 0 {
		v.ringFor(f.Match(), events)
		v.out.Print(v.describeEvents(v.Screen(f.Match()), f.Match(), events))
	}
	return events
}

func (v *View) showConnectionChanges(f *Follower) {
	for _, change := range f.connectionChanges {
		if change.Lost {
			v.out.Notice("Connection lost. Reconnecting...")
		} else {
			v.out.Notice("Reconnected.")
		}
	}
	f.connectionChanges = nil
}

// ringFor rings the bell if another person has joined the user's match, or moved in it.
func (v *View) ringFor(m *gamesv1.Match, events []*gamesv1.MatchEvent) {
	opponent := render.Opponent(m)
	if len(m.GetYourSeats()) > 0 && opponent.GetKind() == gamesv1.SeatKind_SEAT_KIND_PLAYER && slices.ContainsFunc(events, func(e *gamesv1.MatchEvent) bool {
		return e.GetMoved().GetSeat() == opponent.GetNumber() || e.GetJoined().GetSeat().GetNumber() == opponent.GetNumber()
	}) {
		v.out.Bell()
	}
}
