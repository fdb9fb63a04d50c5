package host

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Handle is one match in memory, shared by all who use it.
type Handle struct {
	host *Host
	id   match.ID
	key  string
	load func() error
	view atomic.Pointer[View]

	// writeMu orders the changes to this one match, each of which must wait to
	// see the one before it on disk. Readers and other matches never take it.
	writeMu sync.Mutex
	version uint64 // how many records the journal holds; guarded by writing

	refs int // guarded by host.mu, as is idle
	idle *time.Timer
}

func newHandle(h *Host, id match.ID) *Handle {
	t := &Handle{host: h, id: id, key: id.Key()}
	t.view.Store(newView(nil, nil))
	t.load = sync.OnceValue(t.replay)
	return t
}

func (t *Handle) replay() (err error) {
	c := t.host.config
	defer refusal.Recover(c.Logger, &err)
	stored, err := c.Ledger.Journal.Read(t.key)
	if err != nil {
		return err
	}
	records := make([][]byte, len(stored))
	for i, r := range stored {
		records[i] = r.Data
	}
	m, err := match.Replay(t.id, c.Games, records)
	if err != nil {
		c.Logger.Error("match set aside: it does not replay", "match", t.id, "err", err)
		return refusal.StoreDamaged.Because("match %s is set aside, because it does not replay (%v): other matches are not affected", t.id, err)
	}
	t.version = uint64(len(records))
	t.view.Store(newView(m, nil))
	return nil
}

// Match returns the match as it stands.
func (t *Handle) Match() *match.Match { return t.view.Load().Match }

// A Decision returns the record of a change to m, or nil to leave it alone.
type Decision func(m *match.Match, now time.Time) (*stored.Match, error)

// Commit makes the change that decide chooses, and returns the match after it.
// If the game's rules panic, the match's followers are told as well.
func (t *Handle) Commit(decide Decision) (*match.Match, error) {
	t.writeMu.Lock()
	defer t.writeMu.Unlock()
	r, next, err := t.check(decide)
	if errors.Is(err, refusal.Internal) {
		t.publish(t.Match(), err)
	}
	if err != nil {
		return nil, err
	}
	if r == nil {
		return t.Match(), nil
	}
	data, err := proto.Marshal(r)
	if err != nil {
		return nil, err
	}
	if err := t.host.config.Ledger.Journal.Append(t.key, t.version, data); err != nil {
		return nil, err
	}
	t.version++
	t.publish(next, nil)
	t.host.due(next.Summary)
	if next.Over() {
		t.host.config.Logger.Info("match ended", "match", t.id, "game", next.Setup.GetGame(), "reason", next.Ended.GetReason(), "moves", next.MoveCount)
	}
	return next, nil
}

// check decides on a record and tries it by the path that a restart will take,
// so that nothing is stored that would not replay.
func (t *Handle) check(decide Decision) (r *stored.Match, next *match.Match, err error) {
	c := t.host.config
	defer refusal.Recover(c.Logger, &err)
	if r, err = decide(t.Match(), time.Now()); r != nil && err == nil {
		next, err = match.Next(t.id, c.Games, t.Match(), r)
	}
	return r, next, err
}
