package host

import (
	"context"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// watcherDelay is how long after a change the watchers hear of it. It lets the
// players' replies be sent before many watchers wake and compete for the CPU.
const watcherDelay = 10 * time.Millisecond

// A View is a match at one moment. A stream holds one view at a time and skips
// those that it was too slow for, so it queues nothing and holds up nobody.
type View struct {
	Match *match.Match
	Err   error // set if the view was published to report that the match cannot go on

	changed, changedForWatchers chan struct{}
	setForWatchers              sync.Once // only a view that is watched gets a second channel
}

func newView(m *match.Match, err error) *View {
	return &View{Match: m, Err: err, changed: make(chan struct{})}
}

// Changed returns a channel that is closed once there is a newer view: at once for a
// player in the match, and after watcherDelay for anyone else.
func (v *View) Changed(player string) <-chan struct{} {
	if v.Match.SeatOf(player) != 0 {
		return v.changed
	}
	v.setForWatchers.Do(func() { v.changedForWatchers = make(chan struct{}) })
	return v.changedForWatchers
}

// View returns the newest view.
func (h *Handle) View() *View { return h.view.Load() }

// AwaitTurn returns the match once it is the player's turn or the match is over. It
// starts from v, and fails with the Err of any later view that it sees.
func (h *Handle) AwaitTurn(ctx context.Context, v *View, player string) (*match.Match, error) {
	if err := v.Match.RequireSeat(player); err != nil {
		return nil, err
	}
	for !v.Match.Over() && !v.Match.IsTurnOf(player) {
		select {
		case <-v.Changed(player):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		if v = h.View(); v.Err != nil {
			return nil, v.Err
		}
	}
	return v.Match, nil
}

// Fail publishes a view that says why the server could not take a turn that was due.
func (h *Handle) Fail(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.publish(h.Match(), err)
}

// publish needs h.mu.
func (h *Handle) publish(m *match.Match, err error) {
	old := h.view.Swap(newView(m, err))
	close(old.changed)
	old.setForWatchers.Do(func() { old.changedForWatchers = old.changed })
	if old.changedForWatchers != old.changed {
		time.AfterFunc(watcherDelay, func() { close(old.changedForWatchers) })
	}
}
