package admin

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// Repair renames a damaged original by adding this, and then a number from 1.
const damagedSuffix = ".damaged-"

// Repair fixes what Check finds, and prints what is lost and where the
// originals are. It deletes nothing but a checkpoint, and may be run again
// after an interruption. The caller holds the directory's lock.
func (s Store) Repair(ctx context.Context, printLine func(line string)) error {
	if err := s.finishRepair(printLine); err != nil {
		return err
	}
	report, err := s.Check(ctx)
	if err != nil {
		return err
	}
	for _, finding := range slices.Concat(report.Damage(), report.Notes) {
		printLine(finding)
	}
	switch {
	case len(report.journal) > 0:
		err = s.repairJournal(ctx, report, printLine)
	case len(report.checkpoint) > 0:
		if err = journal.DropCheckpoint(s.FS, s.journalDir()); err == nil {
			printLine("deleted the checkpoint, which loses nothing")
		}
	case !report.Repairable():
		printLine("nothing to repair")
	}
	if err != nil {
		return err
	}
	for _, save := range report.saves {
		renamed, err := s.renameDamaged(save.path)
		if err != nil {
			return err
		}
		printLine("moved the save to " + renamed)
	}
	return nil
}

// finishRepair completes a repair that stopped between its two renames.
func (s Store) finishRepair(printLine func(string)) error {
	if journal.CheckInstalled(s.FS, s.journalDir()) == nil {
		return nil
	}
	if !s.FS.IsDir(s.journalDir() + damagedSuffix + "1") {
		return fmt.Errorf("%s is a backup that was never completed: use another", s.Dir)
	}
	if err := journal.Install(s.FS, s.journalDir()); err != nil {
		return err
	}
	printLine("finished an interrupted repair; " + findingsName + " beside the originals says what was lost")
	return nil
}

// findingsName is the file among the originals that keeps the findings.
const findingsName = "findings.txt"

func (s Store) repairJournal(ctx context.Context, report *Report, printLine func(string)) error {
	// A journal that is missing would look like an interrupted repair once the new one is begun.
	if err := disk.MakeDirs(s.FS, s.journalDir()); err != nil {
		return err
	}
	builder, err := journal.NewBuilder(s.FS, s.journalDir())
	if err != nil {
		return err
	}
	salvager, owners, kept := newSalvager(), nameOwners{}, 0
	_, err = s.scan(ctx, func(r store.Record) error {
		switch message := salvager.salvage(r).(type) {
		case nil:
			return nil
		case *stored.Player:
			if err := owners.restoreDeletions(builder, message); err != nil {
				return err
			}
		}
		kept++
		return builder.Add(r.Key, r.Data)
	})
	if err == nil {
		err = keepNames(builder, report.unregistered)
	}
	if err = errors.Join(err, builder.Close()); err != nil {
		return err
	}
	findings := strings.Join(slices.Concat(report.journal, report.Notes), "\n") + "\n"
	if err := disk.Replace(s.FS, filepath.Join(s.journalDir(), findingsName), []byte(findings)); err != nil {
		return err
	}
	// A match that goes back must not have the time since then on its clock.
	if err := disk.Replace(s.FS, filepath.Join(s.Dir, datadir.PausesFile), datadir.EncodeDowntime(datadir.UnknownDowntime)); err != nil {
		return err
	}
	renamed, err := s.renameDamaged(s.journalDir())
	if err != nil {
		return err
	}
	if err := journal.Install(s.FS, s.journalDir()); err != nil {
		return err
	}
	printLine(fmt.Sprintf("kept %d of %s", kept, phrase.Plural(report.Records, "readable record", "readable records")))
	for _, id := range report.unregistered {
		if name := players.FirstName(id); name != "" {
			printLine(fmt.Sprintf("kept the name %[1]s from strangers: `gamesd reset-token %[1]s` makes a token for its owner", name))
		}
	}
	if report.unnamedLoss {
		printLine("what is gone may include matches, moves, registrations, bans, renames, deletions and new tokens: see `gamesd players`, and repeat any ban, rename, delete or reset-token that is undone")
	}
	printLine("moved the old journal to " + renamed)
	return nil
}

// renameDamaged gives a file or directory a name that nothing else has.
func (s Store) renameDamaged(path string) (renamed string, err error) {
	taken, err := s.FS.List(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	for n := 1; renamed == "" || slices.Contains(taken, filepath.Base(renamed)); n++ {
		renamed = path + damagedSuffix + strconv.Itoa(n)
	}
	if err := s.FS.Rename(path, renamed); err != nil {
		return "", err
	}
	return renamed, s.FS.SyncDir(filepath.Dir(path))
}
