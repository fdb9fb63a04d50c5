package admin

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/store/disk"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// What Repair sets aside gets this after its name, and then a number from 1.
const asideMark = ".damaged-"

// Repair mends what Check finds, and tells say what is lost and where the
// originals are. It deletes nothing but a checkpoint, and may be run again
// after an interruption. The caller holds the directory's lock.
func (s Store) Repair(ctx context.Context, say func(sentence string)) error {
	if err := s.finishRepair(say); err != nil {
		return err
	}
	c, err := s.Check(ctx)
	if err != nil {
		return err
	}
	for _, finding := range slices.Concat(c.Damage(), c.Notes) {
		say(finding)
	}
	switch {
	case len(c.journal) > 0:
		err = s.repairJournal(ctx, c, say)
	case len(c.checkpoint) > 0:
		if err = journal.DropCheckpoint(s.FS, s.journalDir()); err == nil {
			say("deleted the checkpoint, which loses nothing")
		}
	case !c.Repairable():
		say("nothing to repair")
	}
	if err != nil {
		return err
	}
	for _, save := range c.saves {
		aside, err := s.setAside(save.path)
		if err != nil {
			return err
		}
		say("moved the save to " + aside)
	}
	return nil
}

// finishRepair completes a repair that stopped between its two renames.
func (s Store) finishRepair(say func(string)) error {
	if journal.CheckInstalled(s.FS, s.journalDir()) == nil {
		return nil
	}
	if !s.FS.IsDir(s.journalDir() + asideMark + "1") {
		return fmt.Errorf("%s is a backup that was never completed: use another", s.Dir)
	}
	if err := journal.Install(s.FS, s.journalDir()); err != nil {
		return err
	}
	say("finished an interrupted repair; " + findingsName + " beside the originals says what was lost")
	return nil
}

// findingsName is the file among the originals that keeps the findings.
const findingsName = "findings.txt"

func (s Store) repairJournal(ctx context.Context, c *Checkup, say func(string)) error {
	builder, err := journal.NewBuilder(s.FS, s.journalDir())
	if err != nil {
		return err
	}
	sieve, kept := newSieve(), 0
	_, err = s.scan(ctx, func(r journal.Record) error {
		if sieve.sift(r) == nil {
			return nil
		}
		kept++
		return builder.Add(r.Key, r.Data)
	})
	if err = errors.Join(err, builder.Close()); err != nil {
		return err
	}
	findings := strings.Join(slices.Concat(c.journal, c.Notes), "\n") + "\n"
	if err := disk.Replace(s.FS, filepath.Join(s.journalDir(), findingsName), []byte(findings)); err != nil {
		return err
	}
	aside, err := s.setAside(s.journalDir())
	if err != nil {
		return err
	}
	if err := journal.Install(s.FS, s.journalDir()); err != nil {
		return err
	}
	say(fmt.Sprintf("kept %d of %s", kept, engine.Plural(c.Records, "readable record", "readable records")))
	say("the damage may have taken more than can be named: the last moves of a match, or all of one")
	say("moved the old journal to " + aside)
	return nil
}

// setAside gives a file or directory a name that nothing else has.
func (s Store) setAside(path string) (aside string, err error) {
	taken, err := s.FS.List(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	for n := 1; aside == "" || slices.Contains(taken, filepath.Base(aside)); n++ {
		aside = path + asideMark + strconv.Itoa(n)
	}
	if err := s.FS.Rename(path, aside); err != nil {
		return "", err
	}
	return aside, s.FS.SyncDir(filepath.Dir(path))
}
