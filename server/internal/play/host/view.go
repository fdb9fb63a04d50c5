package host

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// watcherDelay is how long after a change the watchers hear of it. It lets the
// players' replies leave before a crowd wakes to compete for the processors.
const watcherDelay = 10 * time.Millisecond

// A View is a match at one moment. A follower holds one view at a time and skips
// those that it was too slow for, so it queues nothing and holds up nobody.
type View struct {
	Match *match.Match
	Err   error // why the match could not go on, if that is this view's news

	changed, changedForWatchers chan struct{}
	watched                     atomic.Bool
}

func newView(m *match.Match, err error) *View {
	return &View{Match: m, Err: err, changed: make(chan struct{}), changedForWatchers: make(chan struct{})}
}

// Changed returns a channel that closes once there is a newer view: at once for a
// player in the match, and a moment later for anyone else.
func (v *View) Changed(player string) <-chan struct{} {
	if v.Match.SeatOf(player) != 0 {
		return v.changed
	}
	v.watched.Store(true)
	return v.changedForWatchers
}

// View returns the newest view.
func (t *Handle) View() *View { return t.view.Load() }

// Follow returns a new follower's first view, whose Fault is old news. It has a
// turn that failed tried again, so the follower sees a move or a new fault.
func (t *Handle) Follow() *View {
	v := t.View()
	t.host.due(v.Match.Summary)
	return v
}

// AwaitTurn returns the match once it is the player's turn or the match is over.
func (t *Handle) AwaitTurn(ctx context.Context, player string) (*match.Match, error) {
	v := t.Follow()
	if err := v.Match.RequireSeat(player); err != nil {
		return nil, err
	}
	for !v.Match.Over() && !v.Match.IsTurnOf(player) {
		select {
		case <-v.Changed(player):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		if v = t.View(); v.Err != nil {
			return nil, v.Err
		}
	}
	return v.Match, nil
}

// Fail tells the followers why a turn that was due could not be taken.
func (t *Handle) Fail(err error) {
	t.writeMu.Lock()
	defer t.writeMu.Unlock()
	t.publish(t.Match(), err)
}

func (t *Handle) publish(m *match.Match, err error) {
	old := t.view.Swap(newView(m, err))
	close(old.changed)
	if old.watched.Load() {
		time.AfterFunc(watcherDelay, func() { close(old.changedForWatchers) })
	} else {
		close(old.changedForWatchers)
	}
}
