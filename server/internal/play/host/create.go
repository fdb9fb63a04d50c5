package host

import (
	"context"
	"crypto/rand"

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
	// Opponent is a second player whom the match seats at once, if any.
	Opponent string
	// If the player has used RequestID before, Create returns the match made then, and
	// does not call Plan.
	RequestID string
	// Scope keeps RequestID apart from the same one in a call of another kind.
	Scope string
	// Shared says that RequestID is the server's own, and names the same match whoever the
	// Player is. No player's request can have that match's id.
	Shared bool
	// Plan describes the match. It runs in the pool, as work of the Class. It runs again if
	// another server has meanwhile seated the Player or the Opponent.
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
	return handle.write(func() (*match.Match, error) {
		if existing := handle.Match(); existing != nil {
			return existing, nil
		}
		return h.createIn(ctx, handle, check, c)
	})
}

// createIn is one attempt to store a match's first record.
func (h *Host) createIn(ctx context.Context, handle *Handle, check uint64, c Creation) (*match.Match, error) {
	id, claims := handle.id, []store.Claim{h.claimSeat(c.Player)}
	if c.Opponent != "" {
		claims = append(claims, h.claimSeat(c.Opponent))
	}
	r, m, err := h.firstRecord(ctx, id, check, c)
	if err != nil {
		return nil, err
	}
	if !m.Over() && !c.Unlimited {
		if err := h.quota.reserve(c.Player, m.Summary); err != nil {
			return nil, err
		}
		defer h.quota.release(c.Player, id)
	}
	if err := h.config.Storage.AdmitStorage(c.Player, storedSize(r)); err != nil {
		return nil, err
	}
	return handle.store(ctx, r, m, claims)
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
