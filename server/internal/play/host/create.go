package host

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Creation is a player's request for a new match.
type Creation struct {
	Player string
	// Opponent is a second player whom the match seats at once, if any. The caller has seen to
	// the limits of both, and StillFree fails if another match has come first for either.
	Opponent  string
	StillFree func() error
	// If the player has used RequestID before, Create returns the match made then, and
	// does not call Plan.
	RequestID string
	// Scope keeps RequestID apart from the same one in a call of another kind.
	Scope string
	// Shared says that RequestID is the server's own, and names the same match whoever the
	// Player is. No player's request can have that match's id.
	Shared bool
	// Plan describes the match. It runs in the pool, as work of the Class.
	Plan  func(engine.Yield) (match.Plan, error)
	Class pool.Class
	// Unlimited exempts the match from the Player's limit on live matches, which the caller
	// has seen to.
	Unlimited bool
}

// Create makes a match.
func (h *Host) Create(ctx context.Context, c Creation) (*match.Match, error) {
	if c.RequestID == "" {
		c.RequestID = rand.Text()
	} else if c.Scope != "" {
		c.RequestID = c.Scope + "\n" + c.RequestID
	}
	owner := c.Player
	if c.Shared {
		owner = ""
	}
	for attempt := 0; ; attempt++ {
		id, check := match.NewID(h.config.State.IDKey(), owner, c.RequestID, attempt)
		m, err := h.createIfAbsent(ctx, id, check, c)
		if err != nil || m.CreatedBy(check) {
			return m, err
		}
	}
}

func (h *Host) createIfAbsent(ctx context.Context, id match.ID, check uint64, c Creation) (*match.Match, error) {
	handle, err := h.open(ctx, id)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	handle.writeMu.Lock()
	defer handle.writeMu.Unlock()
	if existing := handle.Match(); existing != nil {
		return existing, nil
	}
	r, m, err := h.firstRecord(ctx, id, check, c)
	if err != nil {
		return nil, err
	}
	admitStorage := sync.OnceValue(func() error { return h.config.Storage.AdmitStorage(c.Player, storedSize(r)) })
	for {
		claims, err := h.admitSeats(c, m)
		// Another server may have created the match meanwhile, and with it used up a limit.
		if handle.hasRecords() {
			err := handle.load(ctx)
			return handle.Match(), err
		}
		if err == nil {
			err = admitStorage()
		}
		if err == nil {
			err = handle.store(ctx, 0, r, m, claims)
		}
		if err == nil {
			return m, nil
		} else if !errors.Is(err, store.ErrConflict) {
			return nil, err
		}
	}
}

// admitSeats refuses a new match that its players may not sit in, and otherwise returns the claims
// on which that rests.
func (h *Host) admitSeats(c Creation, m *match.Match) ([]store.Claim, error) {
	switch {
	case c.Opponent != "":
		claims := []store.Claim{h.claimSeats(c.Player), h.claimSeats(c.Opponent)}
		return claims, c.StillFree()
	case c.Unlimited || m.Over():
		return nil, nil
	}
	claims := h.claimQuota(c.Player, m.Summary)
	return claims, h.requireQuotaFor(c.Player, m.Summary)
}

// firstRecord plans a match, and applies its record as a restart would.
func (h *Host) firstRecord(ctx context.Context, id match.ID, check uint64, c Creation) (r *stored.Match, m *match.Match, err error) {
	defer refusal.Recover(h.config.Logger, &err)
	_, err = h.config.Pool.Run(ctx, c.Class, func(yield engine.Yield) error {
		plan, err := c.Plan(yield)
		if err == nil {
			r, err = match.Create(plan, check, h.config.Log.Now())
		}
		if err == nil {
			m, err = match.Begin(id, h.config.Games, r, yield)
		}
		return err
	})
	return r, m, err
}
