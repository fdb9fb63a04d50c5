package host

import (
	"crypto/rand"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Create makes the match that plan describes. If the player has used requestID
// before, it returns the match made then, and does not call plan.
func (h *Host) Create(player, requestID string, plan func() (match.Plan, error)) (*match.Match, error) {
	if requestID == "" {
		requestID = rand.Text()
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
	return t.commitWithQuota(player, func(existing *match.Match, now time.Time) (*stored.Match, error) {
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
func (t *Handle) Join(player string) (*match.Match, error) {
	return t.commitWithQuota(player, func(m *match.Match, now time.Time) (*stored.Match, error) { return m.Join(player, now) })
}

// commitWithQuota is Commit for a change that gives the player one more match.
func (t *Handle) commitWithQuota(player string, decide Decision) (*match.Match, error) {
	reserved := false
	defer func() {
		if reserved {
			t.host.quota.release(player)
		}
	}()
	return t.Commit(func(m *match.Match, now time.Time) (*stored.Match, error) {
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
func (t *Handle) Act(player string, a match.Action) (m *match.Match, sequence int, err error) {
	m, err = t.Commit(func(m *match.Match, now time.Time) (*stored.Match, error) {
		if sequence = a.Expected + 1; a.Expected == 0 {
			sequence = m.Sequence + 1
		}
		return m.Act(player, a, now)
	})
	return m, sequence, err
}

// Expire ends a match as abandoned, unless it has moved on from head. It ends one
// that is set aside too, which would otherwise count as live for ever.
func (h *Host) Expire(summary match.Summary) error {
	r := summary.Expire(time.Now())
	t, err := h.Open(summary.ID)
	if errors.Is(err, refusal.StoreDamaged) {
		return h.appendWithoutReplay(summary.ID, r)
	}
	if err != nil {
		return err
	}
	defer t.Close()
	_, err = t.Commit(func(m *match.Match, _ time.Time) (*stored.Match, error) {
		if m.Sequence != summary.Sequence {
			return nil, nil
		}
		return r, nil
	})
	return err
}

// appendWithoutReplay adds a record to a match that has no table, since it does not replay.
func (h *Host) appendWithoutReplay(id match.ID, r *stored.Match) error {
	last, _, err := h.config.Ledger.Journal.Last(id.Key())
	if err != nil {
		return err
	}
	data, err := proto.Marshal(r)
	if err != nil {
		return err
	}
	return h.config.Ledger.Journal.Append(id.Key(), last.Version, data)
}
