package current

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// maxInvitationsInARow is how many of one player's invitations are announced, while no match
// with them begins. It keeps a flood from making the prompt useless.
const maxInvitationsInARow = 5

// notifications reads the player's stream, and keeps what is worth showing at the prompt. Its
// methods take the open match, which may be nil: that has a stream of its own.
type notifications struct {
	account *account.Account
	out     *output.Printer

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

func newNotifications(a *account.Account, v *View) *notifications {
	return &notifications{account: a, out: v.out, seen: v.seen, announced: map[string]bool{}, invitations: map[string]int{}}
}

// follow opens the player's stream, until ctx ends, once for each time that a
// command has signed in. So it neither registers a name nor waits for a server that is away.
func (n *notifications) follow(ctx context.Context) error {
	switch failure.Reason(n.err) { // The next command meets any other error, and reports it.
	case failure.Banned:
		return n.err
	case failure.InvalidToken:
		n.account.ReloadToken(ctx)
	}
	n.err = nil
	if player := n.account.Player(); n.stream != nil || player == nil || player == n.player {
		return nil
	}
	n.player, n.ready = n.account.Player(), false
	c, err := n.account.Server().Client(ctx)
	if err == nil {
		n.stream, err = c.WatchNotifications(ctx)
	}
	switch {
	case failure.Reason(err) == failure.Banned:
		return err
	case err != nil && ctx.Err() == nil:
		n.out.Notice("Invitations and your other matches will show only in matches: " + failure.Message(err) + ".")
	}
	return nil
}

func (n *notifications) close() {
	if n.stream != nil {
		n.stream.Close()
	}
}

// wait blocks until there is something to show, the stream ends, or ctx does.
func (n *notifications) wait(ctx context.Context, open *gamesv1.Match) {
	if n.stream == nil {
		<-ctx.Done()
	}
	for received := true; received && len(n.pending) == 0; {
		received = n.receive(ctx, open)
	}
}

// poll receives the notifications that have arrived, without blocking.
func (n *notifications) poll(open *gamesv1.Match) {
	for done, received := doneContext(), true; received; {
		received = n.receive(done, open)
	}
}

func (n *notifications) receive(ctx context.Context, open *gamesv1.Match) (received bool) {
	if n.stream == nil {
		return false
	}
	news, err := n.stream.Next(ctx)
	switch {
	case err != nil && ctx.Err() == nil:
		n.stream, n.err = nil, err
	case err != nil: // If the stream has ended too, the next wait finds that.
	case news.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_READY:
		n.ready = true
	default:
		wording.SanitizeMessage(news)
		n.add(news, open)
	}
	return err == nil
}

func (n *notifications) add(news *gamesv1.WatchNotificationsResponse, open *gamesv1.Match) {
	m := news.GetMatch()
	n.contestMatches = slices.DeleteFunc(n.contestMatches, func(id string) bool { return id == m.GetId() })
	if m.GetContestId() != "" && !IsOver(m) && m.GetId() != open.GetId() {
		n.contestMatches = append(n.contestMatches, m.GetId())
	}
	if news.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED {
		delete(n.invitations, render.Opponent(m).GetPlayer())
	}
	n.pending = slices.DeleteFunc(n.pending, func(p *gamesv1.WatchNotificationsResponse) bool { return p.GetMatch().GetId() == m.GetId() })
	if n.isNews(m, open) && n.isWorthShowing(m, open) {
		n.pending = append(n.pending, news)
	}
}

func (n *notifications) isNews(m, open *gamesv1.Match) bool {
	return m.GetId() != open.GetId() && m.GetSequence() > n.seen[m.GetId()]
}

func (n *notifications) isWorthShowing(m, open *gamesv1.Match) bool {
	switch {
	case m.GetContestId() != "":
		return true
	case !n.ready: // the welcome lists these
		return IsOver(open) && IsRematchOffer(m, open)
	case m.GetInvited():
		n.invitations[render.Creator(m)]++
		return n.invitations[render.Creator(m)] <= maxInvitationsInARow
	case len(m.GetYourSeats()) == 0: // a void invitation
		return n.announced[m.GetId()] || n.seen[m.GetId()] > 0
	}
	// In a match with no other person, all else is the user's own doing, in another terminal.
	return render.Opponent(m).GetPlayer() != "" || m.GetOutcome().GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT
}

// take returns the pending notifications that a command has not made stale.
func (n *notifications) take(open *gamesv1.Match) []*gamesv1.WatchNotificationsResponse {
	taken := slices.DeleteFunc(n.pending, func(p *gamesv1.WatchNotificationsResponse) bool { return !n.isNews(p.GetMatch(), open) })
	n.pending = nil
	for _, news := range taken {
		n.announced[news.GetMatch().GetId()] = true
	}
	return taken
}

// takeContestMatch returns the id of a contest's match that is under way and not open, or "".
func (n *notifications) takeContestMatch(open *gamesv1.Match) (id string) {
	n.contestMatches = slices.DeleteFunc(n.contestMatches, func(id string) bool { return id == open.GetId() })
	if len(n.contestMatches) > 0 {
		id, n.contestMatches = n.contestMatches[0], n.contestMatches[1:]
	}
	return id
}
