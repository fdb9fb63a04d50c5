package datfiles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

const scoreHeading = "# Games won and lost. gamesd rewrites this file from its journal: edits do not last.\n"

var roleNames = [...]string{scores.Solo: "jugador", scores.First: "jugador1", scores.Second: "jugador2"}

const (
	// Each write costs two fsyncs, which the journal would otherwise have. After
	// one, the scribe rests so many times as long, and changes gather meanwhile.
	pauseFactor = 20
	maxPause    = time.Second

	// A stop has the disk to itself, and writes made together share its commits.
	stopWriters = 32
	stopTimeout = 2 * time.Second
)

// A Writer keeps the score.dat files true to the fold, in the background.
type Writer struct {
	dir    Dir
	table  *scores.Table
	logger *slog.Logger

	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu         sync.Mutex
	changed    []scores.Key // to be checked first, oldest first
	queued     map[scores.Key]bool
	unverified []scores.Key // to be checked when there is nothing else to do
}

// StartWriter follows the table, and meanwhile checks the doubted files.
func StartWriter(dir Dir, table *scores.Table, unverified []scores.Key, log *slog.Logger) *Writer {
	ctx, stop := context.WithCancel(context.Background())
	s := &Writer{
		dir: dir, table: table, logger: log, stop: stop,
		wake: make(chan struct{}, 1), queued: map[scores.Key]bool{}, unverified: unverified,
	}
	table.Notify(s.Check)
	s.running.Go(func() { s.run(ctx) })
	return s
}

// Check has a file rewritten soon, if it is missing or wrong. It does not block.
func (s *Writer) Check(key scores.Key) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.queued[key] {
		s.queued[key], s.changed = true, append(s.changed, key)
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Stop writes what is due. What it has no time for, the next start finds.
func (s *Writer) Stop() {
	s.stop()
	s.running.Wait()
	deadline := time.Now().Add(stopTimeout)
	for range stopWriters {
		s.running.Go(func() {
			for key, ok := s.next(); ok && time.Now().Before(deadline); key, ok = s.next() {
				s.update(key)
			}
		})
	}
	s.running.Wait()
}

func (s *Writer) run(ctx context.Context) {
	for ctx.Err() == nil {
		key, ok := s.next()
		began := time.Now()
		switch {
		case !ok:
			select {
			case <-s.wake:
			case <-ctx.Done():
			}
		case s.update(key):
			select {
			case <-time.After(min(pauseFactor*time.Since(began), maxPause)):
			case <-ctx.Done():
			}
		}
	}
}

func (s *Writer) next() (key scores.Key, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case len(s.changed) > 0:
		key, s.changed = s.changed[0], s.changed[1:]
		delete(s.queued, key)
	case len(s.unverified) > 0:
		key, s.unverified = s.unverified[0], s.unverified[1:]
	default:
		s.unverified = nil
		return key, false
	}
	return key, true
}

// update makes one file right, and reports whether that took a write. A player
// who has neither won nor lost needs no file.
func (s *Writer) update(key scores.Key) (wrote bool) {
	path, want := s.dir.absolute(key.Player, key.Game, scoreFile), scoreText(s.table.ByRole(key))
	got, err := disk.ReadFile(s.dir.FS, path, int64(len(want)))
	if string(got) == want || errors.Is(err, fs.ErrNotExist) && want == scoreText(scores.ByRole{}) {
		return false
	}
	if err := disk.Replace(s.dir.FS, path, []byte(want)); err != nil {
		s.logger.Warn("cannot write score.dat; the scores are safe in the journal", "err", err)
	}
	return true
}

func scoreText(card scores.ByRole) string {
	text := []byte(scoreHeading)
	for role, score := range card {
		text = fmt.Appendf(text, "%s %d %d\n", roleNames[role], score.Wins, score.Losses)
	}
	return string(text)
}
