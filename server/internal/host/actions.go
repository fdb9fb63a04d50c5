package host

import (
	"crypto/rand"
	"time"

	"github.com/gamesd/gamesd/server/internal/match"
	"github.com/gamesd/gamesd/server/internal/record"
	"github.com/gamesd/gamesd/server/internal/refusal"
)

const maxRequestID = 128

// Create makes the match that plan describes. If the player has used requestID
// before, it returns the match made then, and does not call plan.
func (h *Host) Create(player, requestID string, plan func() (match.Plan, error)) (*match.Match, error) {
	switch {
	case requestID == "":
		requestID = rand.Text()
	case len(requestID) > maxRequestID:
		return nil, refusal.InvalidRequest.Because("the request id has %d bytes: the limit is %d", len(requestID), maxRequestID)
	}
	for attempt := 0; ; attempt++ {
		id, check := match.NewID(h.config.Ledger.IDKey(), player, requestID, attempt)
		m, err := h.create(id, check, player, plan)
		if err != nil || m.CreatedBy(check) {
			return m, err
		}
	}
}

func (h *Host) create(id match.ID, check uint64, player string, plan func() (match.Plan, error)) (*match.Match, error) {
	t, err := h.open(id)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	return t.seat(player, func(existing *match.Match, now time.Time) (*record.Match, error) {
		if existing != nil {
			return nil, nil
		}
		p, err := plan()
		if err != nil {
			return nil, err
		}
		return match.Create(p, check, now)
	})
}

// Join seats the player.
func (t *Table) Join(player string) (*match.Match, error) {
	return t.seat(player, func(m *match.Match, now time.Time) (*record.Match, error) { return m.Join(player, now) })
}

// seat is Commit for a change that gives the player one more match.
func (t *Table) seat(player string, decide Decision) (*match.Match, error) {
	reserved := false
	defer func() {
		if reserved {
			t.host.quota.release(player)
		}
	}()
	return t.Commit(func(m *match.Match, now time.Time) (*record.Match, error) {
		r, err := decide(m, now)
		if r != nil && r.GetEnded() == nil {
			err = t.host.quota.reserve(player)
			reserved = err == nil
		}
		return r, err
	})
}

// Act does a player's action, or finds that it was done before. It returns the
// match afterwards, and the sequence of the first event that the action caused.
func (t *Table) Act(player string, a match.Action) (m *match.Match, sequence int, err error) {
	m, err = t.Commit(func(m *match.Match, now time.Time) (*record.Match, error) {
		if sequence = a.Expected + 1; a.Expected == 0 {
			sequence = m.Sequence + 1
		}
		return m.Act(player, a, now)
	})
	return m, sequence, err
}
