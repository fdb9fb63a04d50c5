package host

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// watcherLag is how long after a change the watchers hear of it. It lets the
// players' replies leave before a crowd wakes to compete for the processors.
const watcherLag = 10 * time.Millisecond

// A View is a match at one moment. A follower holds one view at a time and skips
// those that it was too slow for, so it queues nothing and holds up nobody.
type View struct {
	Match *match.Match
	Fault error // why the match could not go on, if that is this view's news

	stale, staleLater chan struct{}
	watched           atomic.Bool
}

func newView(m *match.Match, fault error) *View {
	return &View{Match: m, Fault: fault, stale: make(chan struct{}), staleLater: make(chan struct{})}
}

// Stale returns a channel that closes once there is a newer view: at once for a
// player in the match, and a moment later for anyone else.
func (v *View) Stale(player string) <-chan struct{} {
	if v.Match.SeatOf(player) != 0 {
		return v.stale
	}
	v.watched.Store(true)
	return v.staleLater
}

// View returns the newest view.
func (t *Table) View() *View { return t.view.Load() }

// Follow returns a new follower's first view, whose Fault is old news. It has a
// turn that failed tried again, so the follower sees a move or a new fault.
func (t *Table) Follow() *View {
	v := t.View()
	t.host.due(v.Match.Head)
	return v
}

// AwaitTurn returns the match once it is the player's turn or the match is over.
func (t *Table) AwaitTurn(ctx context.Context, player string) (*match.Match, error) {
	v := t.Follow()
	if err := v.Match.RequireSeat(player); err != nil {
		return nil, err
	}
	for !v.Match.Over() && !v.Match.IsTurnOf(player) {
		select {
		case <-v.Stale(player):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		if v = t.View(); v.Fault != nil {
			return nil, v.Fault
		}
	}
	return v.Match, nil
}

// Fail tells the followers why a turn that was due could not be taken.
func (t *Table) Fail(err error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	t.publish(t.Match(), err)
}

func (t *Table) publish(m *match.Match, fault error) {
	old := t.view.Swap(newView(m, fault))
	close(old.stale)
	if old.watched.Load() {
		time.AfterFunc(watcherLag, func() { close(old.staleLater) })
	} else {
		close(old.staleLater)
	}
}
