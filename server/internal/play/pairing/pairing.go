// Package pairing brings two players into one match: strangers who ask for the same game,
// and opponents who ask for a rematch.
package pairing

import (
	"cmp"
	"crypto/rand"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/state"
)

// Config is what a Service needs.
type Config struct {
	Host     *host.Host
	State    *state.State
	Accounts *accounts.Service
	Games    games.List
}

// A Service pairs players. Who waits is known only in memory, since a wait lasts no longer
// than its call. It is safe for concurrent use.
type Service struct {
	config Config

	mu      sync.Mutex
	tickets map[string]*ticket  // by player: those who wait, and those whose match is being created
	waiting map[terms][]*ticket // oldest first
}

// New returns a service in which nobody waits.
func New(c Config) *Service {
	return &Service{config: c, tickets: map[string]*ticket{}, waiting: map[terms][]*ticket{}}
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
