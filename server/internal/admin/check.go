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
	"github.com/gamesd/gamesd/server/internal/store/certs"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// A Checkup is what Check found. Each finding is a sentence that names its file,
// or its key in the journal.
type Checkup struct {
	Records, Players, Matches, Saves int
	// Notes are findings that need no repair.
	Notes []string

	journal    []string // damage, and what it has cost
	checkpoint []string
	unmendable []string // what Repair leaves alone
	saves      []badSave
}

// Damage returns the findings that make the store unsound.
func (c *Checkup) Damage() []string {
	damage := slices.Concat(c.journal, c.checkpoint, c.unmendable)
	for _, save := range c.saves {
		damage = append(damage, save.finding)
	}
	return damage
}

// Repairable reports whether Repair would mend any of the damage.
func (c *Checkup) Repairable() bool { return len(c.Damage()) > len(c.unmendable) }

// Check verifies every byte of the journal and its checkpoint, replays every
// match by today's rules, and reads every save and the TLS certificate.
func (s Store) Check(ctx context.Context) (*Checkup, error) {
	c := &Checkup{}
	sieve := newSieve()
	if err := s.checkJournal(ctx, c, sieve); err != nil {
		return nil, err
	}
	if err := journal.CheckCheckpoint(s.FS, s.journalDir(), state.NewFold()); err != nil {
		if damage, ok := errors.AsType[*journal.DamageError](err); ok {
			err = errors.New(damage.Finding())
		}
		c.checkpoint = []string{err.Error() + " (it is only a cache)"}
	}
	if _, err := certs.Load(s.FS, s.Dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.unmendable = append(c.unmendable, err.Error())
	}
	return c, s.checkSaves(c, slices.Sorted(maps.Keys(sieve.known)))
}

func (s Store) checkJournal(ctx context.Context, c *Checkup, sieve *sieve) error {
	replays := replayer{games: s.Games, live: map[match.ID]*match.Match{}, checkup: c}
	survey, err := s.scan(ctx, func(r journal.Record) error {
		if message, ok := sieve.sift(r).(*stored.Match); ok {
			id, _ := match.IDFromKey(r.Key)
			replays.apply(id, message)
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.Records, c.Players = survey.Records, len(sieve.known)
	for _, damage := range survey.Damage {
		c.journal = append(c.journal, damage.Finding())
	}
	c.journal = append(c.journal, sieve.losses(survey.Remains)...)
	for _, name := range sieve.unregistered() {
		c.Notes = append(c.Notes, fmt.Sprintf("%s has matches but no registration: whoever registers the name gets them", name))
	}
	if torn := survey.Torn; torn != nil {
		c.Notes = append(c.Notes, fmt.Sprintf(
			"%s ends in an unfinished or damaged frame at offset %d: a server is writing it, or the next start cuts it off", torn.File, torn.Offset))
	}
	return nil
}
