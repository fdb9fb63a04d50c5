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
	unrepairable []string // what Repair cannot fix
	saves        []badSave
}

// Damage returns the findings that make the store unsound.
func (report *Report) Damage() []string {
	damage := slices.Concat(report.journal, report.checkpoint, report.unrepairable)
	for _, save := range report.saves {
		damage = append(damage, save.finding)
	}
	return damage
}

// Repairable reports whether Repair would fix any of the damage.
func (report *Report) Repairable() bool { return len(report.Damage()) > len(report.unrepairable) }

// Check verifies every byte of the journal and its checkpoint, replays every
// match by today's rules, and reads every save and the TLS certificate.
func (s Store) Check(ctx context.Context) (*Report, error) {
	report := &Report{}
	salvager := newSalvager()
	if err := s.checkJournal(ctx, report, salvager); err != nil {
		return nil, err
	}
	if err := journal.CheckCheckpoint(s.FS, s.journalDir(), state.New()); err != nil {
		if damage, ok := errors.AsType[*store.DamageError](err); ok {
			err = errors.New(damage.Finding())
		}
		report.checkpoint = []string{err.Error() + " (it is only a cache)"}
	}
	if _, err := certs.Load(s.FS, s.Dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		report.unrepairable = append(report.unrepairable, err.Error())
	}
	return report, s.checkSaves(ctx, report, slices.Sorted(maps.Keys(salvager.registered)))
}

func (s Store) checkJournal(ctx context.Context, report *Report, salvager *salvager) error {
	replays := replayer{games: s.Games, live: map[match.ID]*match.Match{}, report: report}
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
	report.Records, report.Players = result.Records, len(salvager.registered)
	for _, damage := range result.Damage {
		report.journal = append(report.journal, damage.Finding())
	}
	report.journal = append(report.journal, salvager.losses(result.Fragments)...)
	for _, name := range salvager.unregistered() {
		report.Notes = append(report.Notes, fmt.Sprintf("%s has matches but no registration: whoever registers the name gets them", name))
	}
	if torn := result.Torn; torn != nil {
		report.Notes = append(report.Notes, fmt.Sprintf(
			"%s ends in an unfinished or damaged frame at offset %d: a server is writing it, or the next start cuts it off", torn.File, torn.Offset))
	}
	return nil
}
