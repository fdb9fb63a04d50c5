package pairing

import (
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// remoteTimeout is how long after the heartbeats their waits may be paired. A server that thaws must
// not seat a player who has long since left.
const remoteTimeout = 2 * time.Second

// maxAnnounced bounds the waits in a heartbeat. Newer ones are paired only locally until their turn comes.
const maxAnnounced = 500

func (s *Service) waitsChanged() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// share tells the other servers of this one's waits, and pairs those with theirs, until ctx ends.
func (s *Service) share(ctx context.Context) {
	for _, viewChanged := s.config.Cluster.View(); ; {
		select {
		case <-s.changed:
			waits := s.waits()
			slices.SortFunc(waits, cluster.Wait.Compare)
			s.config.Cluster.Announce(waits[:min(len(waits), maxAnnounced)])
		case <-viewChanged:
			var view cluster.View
			view, viewChanged = s.config.Cluster.View()
			s.pairWithRemote(ctx, view)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) waits() (waits []cluster.Wait) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tickets {
		if !t.paired {
			waits = append(waits, t.Wait)
		}
	}
	return waits
}

// newestWaits returns each player's newest wait, which ends any other.
func newestWaits(waits []cluster.Wait) map[string]cluster.Wait {
	newest := make(map[string]cluster.Wait, len(waits))
	for _, w := range waits {
		if other, seen := newest[w.Player]; !seen || other.Compare(w) < 0 {
			newest[w.Player] = w
		}
	}
	return newest
}

// pairWithRemote pairs local waits with older ones on other servers. Newer ones are left to their
// own servers, so that two do not race to make the same pair.
func (s *Service) pairWithRemote(ctx context.Context, view cluster.View) {
	newest := newestWaits(view.Waits)
	s.mu.Lock()
	defer s.mu.Unlock()
	for player, w := range newest {
		if t := s.tickets[player]; t != nil && t.Compare(w) < 0 {
			s.endWait(t, nil, errReplaced)
		}
	}
	for _, w := range view.Waits {
		if newest[w.Player].Compare(w) != 0 || s.tickets[w.Player] != nil {
			continue
		}
		if t := s.opponentFor(w); t != nil && s.seated(w) == nil {
			opponent := &ticket{Wait: w, paired: true, done: make(chan struct{})}
			s.dequeue(t)
			t.paired, s.tickets[w.Player] = true, opponent
			ctx, cancel := context.WithTimeout(pool.WithCaller(ctx, t.Player), view.Confirmed.Add(remoteTimeout).Sub(s.config.Log.Now()))
			s.running.Go(func() {
				defer cancel()
				s.createMatch(ctx, t, opponent)
			})
		}
	}
}

// opponentFor returns the oldest local ticket that this server should pair with a remote wait.
func (s *Service) opponentFor(w cluster.Wait) *ticket {
	for _, t := range s.waiting[w.Terms] {
		if t.Compare(w) > 0 && !t.left() && s.mayMeet(t.Player, w.Player) {
			return t
		}
	}
	return nil
}

// matchChanged ends the waits of players whom another server has paired, by this request or a later one.
func (s *Service) matchChanged(m match.Summary) {
	if m.Sequence != 1 || !m.Setup.GetRated() || m.Setup.RematchOf != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seat := range m.Setup.GetSeats() {
		switch t := s.tickets[seat.GetPlayer()]; {
		case t == nil || seat.GetRequestCheck() == 0:
		case t.RequestCheck == seat.GetRequestCheck():
			s.endWait(t, &m.ID, nil)
		case t.Since.UnixMilli() < m.Setup.GetCreateTime():
			s.endWait(t, nil, errReplaced)
		}
	}
}
