package current

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// maxInvitationsInARow is how many of one player's invitations are announced, while no match
// with them begins. It keeps a flood from making the prompt useless.
const maxInvitationsInARow = 5

// An inbox reads the player's stream, and keeps the notifications that are worth showing. Its
// methods take the open match, which may be nil: that has a stream of its own.
type inbox struct {
	stream *client.NotificationStream // nil if none is open
	player *gamesv1.Player            // the sign-in for which one was last opened
	ready  bool                       // the stream is past what held when it opened
	err    error                      // why the stream ended

	pending        []*gamesv1.WatchNotificationsResponse // at most one for each match
	contestMatches []string                              // the ids of those under way that have not been opened since their last notification
	seen           map[string]int32                      // the view's: what the user has seen on a match's own stream
	announced      map[string]bool                       // the ids of the matches that have been shown
	invitations    map[string]int                        // by sender, those announced in a row
}

func newInbox(seen map[string]int32) *inbox {
	return &inbox{seen: seen, announced: map[string]bool{}, invitations: map[string]int{}}
}

// wait blocks until there is something to show, the stream ends, or ctx does.
func (b *inbox) wait(ctx context.Context, open *gamesv1.Match) {
	if b.stream == nil {
		<-ctx.Done()
	}
	for received := true; received && len(b.pending) == 0; {
		received = b.receive(ctx, open)
	}
}

// poll receives the notifications that have arrived, without blocking.
func (b *inbox) poll(open *gamesv1.Match) {
	for done, received := doneContext(), true; received; {
		received = b.receive(done, open)
	}
}

func (b *inbox) receive(ctx context.Context, open *gamesv1.Match) (received bool) {
	if b.stream == nil {
		return false
	}
	n, err := b.stream.Next(ctx)
	switch {
	case err != nil && ctx.Err() == nil:
		b.stream, b.err = nil, err
	case err != nil: // If the stream has ended too, the next wait finds that.
	case n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_READY:
		b.ready = true
	default:
		wording.SanitizeMessage(n)
		b.add(n, open)
	}
	return err == nil
}

func (b *inbox) add(n *gamesv1.WatchNotificationsResponse, open *gamesv1.Match) {
	m := n.GetMatch()
	b.contestMatches = slices.DeleteFunc(b.contestMatches, func(id string) bool { return id == m.GetId() })
	if m.GetContestId() != "" && !IsOver(m) && m.GetId() != open.GetId() {
		b.contestMatches = append(b.contestMatches, m.GetId())
	}
	if n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED {
		delete(b.invitations, render.Opponent(m).GetPlayer())
	}
	b.pending = slices.DeleteFunc(b.pending, func(p *gamesv1.WatchNotificationsResponse) bool { return p.GetMatch().GetId() == m.GetId() })
	if b.isNews(m, open) && b.isWorthShowing(m, open) {
		b.pending = append(b.pending, n)
	}
}

func (b *inbox) isNews(m, open *gamesv1.Match) bool {
	return m.GetId() != open.GetId() && m.GetSequence() > b.seen[m.GetId()]
}

func (b *inbox) isWorthShowing(m, open *gamesv1.Match) bool {
	switch {
	case m.GetContestId() != "":
		return true
	case !b.ready: // the welcome lists these
		return IsOver(open) && IsRematchOffer(m, open)
	case m.GetInvited():
		b.invitations[render.Creator(m)]++
		return b.invitations[render.Creator(m)] <= maxInvitationsInARow
	case len(m.GetYourSeats()) == 0: // a void invitation
		return b.announced[m.GetId()] || b.seen[m.GetId()] > 0
	}
	// In a match with no other person, all else is the user's own doing, in another terminal.
	return render.Opponent(m).GetPlayer() != "" || m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT
}

// take returns the pending notifications that a command has not made stale.
func (b *inbox) take(open *gamesv1.Match) []*gamesv1.WatchNotificationsResponse {
	taken := slices.DeleteFunc(b.pending, func(n *gamesv1.WatchNotificationsResponse) bool { return !b.isNews(n.GetMatch(), open) })
	b.pending = nil
	for _, n := range taken {
		b.announced[n.GetMatch().GetId()] = true
	}
	return taken
}

// takeContestMatch returns the id of a contest's match that is under way and not open, or "".
func (b *inbox) takeContestMatch(open *gamesv1.Match) (id string) {
	b.contestMatches = slices.DeleteFunc(b.contestMatches, func(id string) bool { return id == open.GetId() })
	if len(b.contestMatches) > 0 {
		id, b.contestMatches = b.contestMatches[0], b.contestMatches[1:]
	}
	return id
}
