package scores_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

const (
	oneWin  = "jugador 0 0\njugador1 1 0\njugador2 0 0\n"
	oneLoss = "jugador 0 0\njugador1 0 0\njugador2 0 1\n"
)

// afterOneMatch returns the configuration of a writer for a table in which Ana has
// beaten ben, and that match.
func afterOneMatch(t *testing.T, fsys disk.FS) (scores.WriterConfig, match.Summary) {
	c := scores.WriterConfig{FS: fsys, DataDir: t.TempDir(), Table: &scores.Table{}, Logger: fixture.Quiet}
	m := match.Summary{Ended: ended(firstWins, ana, ben)}
	c.Table.Apply(m.Ended)
	return c, m
}

// files returns ana's, ben's and eve's score.dat without the heading; "" if missing.
func files(c scores.WriterConfig) (texts []string) {
	for _, folder := range []string{"ana", "ben", "eve"} {
		data, _ := os.ReadFile(filepath.Join(c.DataDir, "players", folder, "alak", "score.dat"))
		_, text, _ := strings.Cut(string(data), "\n")
		texts = append(texts, text)
	}
	return texts
}

func TestStopWritesTheFilesOfAMatchThatHasEnded(t *testing.T) {
	c, m := afterOneMatch(t, disk.OS)
	w := scores.StartWriter(c)
	w.MatchChanged(match.Summary{Setup: m.Ended.GetSetup()})
	w.Stop()
	fixture.Want(t, "after an unfinished match", files(c), []string{"", "", ""})

	w = scores.StartWriter(c)
	w.MatchChanged(m)
	w.Stop()
	fixture.Want(t, "after a finished one", files(c), []string{oneWin, oneLoss, ""})
}

func TestUnverifiedFilesAreCorrectedInTheBackground(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c, _ := afterOneMatch(t, disk.OS)
		c.Unverified = scores.Keys([]string{"Ana", "ben", "eve"}, []string{"alak"})
		edited := strings.Repeat("jugador 99 0\n", 100)
		fixture.WantError(t, disk.Replace(disk.OS, filepath.Join(c.DataDir, "players", "ben", "alak", "score.dat"), []byte(edited)), nil)
		defer scores.StartWriter(c).Stop()
		time.Sleep(time.Minute)
		fixture.Want(t, "files", files(c), []string{oneWin, oneLoss, ""})
	})
}

func TestAFailedWriteIsMadeUpForAtTheNextCheck(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		fsys := &simdisk.FailingSync{FS: disk.OS}
		c, _ := afterOneMatch(t, fsys)
		w := scores.StartWriter(c)
		defer w.Stop()
		for _, wanted := range []string{"", oneWin} {
			fsys.Broken.Store(wanted == "")
			w.Check(anasKey)
			time.Sleep(time.Minute)
			fixture.Want(t, "ana's file", files(c)[0], wanted)
		}
	})
}
