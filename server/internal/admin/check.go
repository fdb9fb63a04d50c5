package admin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/certs"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// A Report is what Check found. Each finding is a sentence that names its file,
// or its key in the journal.
type Report struct {
	Records, Players, Matches, Saves int
	// Notes are findings that need no repair.
	Notes []string

	journal      []string // damage, and what it has cost
	checkpoint   []string
	unrepairable []string // what Repair leaves alone
	saves        []badSave
}

// Damage returns the findings that make the store unsound.
func (c *Report) Damage() []string {
	damage := slices.Concat(c.journal, c.checkpoint, c.unrepairable)
	for _, save := range c.saves {
		damage = append(damage, save.finding)
	}
	return damage
}

// Repairable reports whether Repair would mend any of the damage.
func (c *Report) Repairable() bool { return len(c.Damage()) > len(c.unrepairable) }

// Check verifies every byte of the journal and its checkpoint, replays every
// match by today's rules, and reads every save and the TLS certificate.
func (s Store) Check(ctx context.Context) (*Report, error) {
	c := &Report{}
	salvager := newSalvager()
	if err := s.checkJournal(ctx, c, salvager); err != nil {
		return nil, err
	}
	if err := journal.CheckCheckpoint(s.FS, s.journalDir(), state.New()); err != nil {
		if damage, ok := errors.AsType[*store.DamageError](err); ok {
			err = errors.New(damage.Finding())
		}
		c.checkpoint = []string{err.Error() + " (it is only a cache)"}
	}
	if _, err := certs.Load(s.FS, s.Dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.unrepairable = append(c.unrepairable, err.Error())
	}
	return c, s.checkSaves(ctx, c, slices.Sorted(maps.Keys(salvager.registered)))
}

func (s Store) checkJournal(ctx context.Context, c *Report, salvager *salvager) error {
	replays := replayer{games: s.Games, live: map[match.ID]*match.Match{}, report: c}
	result, err := s.scan(ctx, func(r store.Record) error {
		if message, ok := salvager.salvage(r).(*stored.Match); ok {
			id, _ := match.IDFromKey(r.Key)
			replays.apply(id, message)
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.Records, c.Players = result.Records, len(salvager.registered)
	for _, damage := range result.Damage {
		c.journal = append(c.journal, damage.Finding())
	}
	c.journal = append(c.journal, salvager.losses(result.Fragments)...)
	for _, name := range salvager.unregistered() {
		c.Notes = append(c.Notes, fmt.Sprintf("%s has matches but no registration: whoever registers the name gets them", name))
	}
	if torn := result.Torn; torn != nil {
		c.Notes = append(c.Notes, fmt.Sprintf(
			"%s ends in an unfinished or damaged frame at offset %d: a server is writing it, or the next start cuts it off", torn.File, torn.Offset))
	}
	return nil
}
