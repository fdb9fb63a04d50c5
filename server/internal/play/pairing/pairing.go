// Package pairing brings two players into one match: strangers who ask for the same game,
// and opponents who ask for a rematch.
package pairing

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Config is what a Service needs.
type Config struct {
	Host     *host.Host
	Log      store.Log
	Cluster  store.Cluster
	State    *state.State // that follows Log
	Accounts *accounts.Service
	Games    games.List
}

// A Service pairs players. Who waits is in no record, since a wait lasts no longer than its
// call; servers tell each other with their heartbeats. It is safe for concurrent use.
type Service struct {
	config      Config
	changed     chan struct{} // has an element if the waits have changed since they were announced
	cancel      context.CancelFunc
	unsubscribe func()
	running     sync.WaitGroup

	mu      sync.Mutex
	tickets map[string]*ticket   // by player: those who wait, and those whose match is being created
	waiting map[string][]*ticket // by terms, oldest first
}

// Start returns a service in which nobody waits. The caller must Close it.
func Start(c Config) *Service {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Service{config: c, changed: make(chan struct{}, 1), cancel: cancel, tickets: map[string]*ticket{}, waiting: map[string][]*ticket{}}
	s.unsubscribe = c.State.Subscribe(s.matchChanged)
	s.running.Go(func() { s.share(ctx) })
	return s
}

// Close stops pairing with the players who wait on other servers.
func (s *Service) Close() {
	s.unsubscribe()
	s.cancel()
	s.running.Wait()
}

// requestCheck returns the mark by which a retry knows the seat that its request took.
func (s *Service) requestCheck(player, requestID string) uint64 {
	_, check := match.NewID(s.config.State.IDKey(), player, cmp.Or(requestID, rand.Text()), 0)
	return check
}

// seatedBy reports whether the player's request with this check took a seat in m.
func seatedBy(m match.Summary, player string, requestCheck uint64) bool {
	return m.Seat(m.SeatOf(player)).GetRequestCheck() == requestCheck
}

// seated returns the unfinished match in which a wait has ended, if there is one.
func (s *Service) seated(w cluster.Wait) *match.ID {
	for _, m := range s.config.State.Listing.SeatedIn(w.Player) {
		if seatedBy(m, w.Player, w.RequestCheck) {
			return &m.ID
		}
	}
	return nil
}
