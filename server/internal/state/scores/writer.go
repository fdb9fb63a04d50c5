package scores

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	fileName    = "score.dat"
	fileHeading = "# Games won and lost. gamesd rewrites this file from its journal: edits do not last.\n"
)

var roleNames = [...]string{Solo: "jugador", First: "jugador1", Second: "jugador2"}

const (
	// Each write costs two fsyncs, which compete with the journal's. After one, the
	// writer pauses so many times as long as it took, and changes accumulate.
	pauseFactor = 20
	maxPause    = time.Second

	// At a stop the journal is idle, and parallel writes share the disk's flushes.
	stopWriters = 32
	stopTimeout = 2 * time.Second
)

// WriterConfig is what a Writer needs.
type WriterConfig struct {
	FS      disk.FS
	DataDir string
	Table   *Table
	Logger  *slog.Logger

	// Unverified are the files that a crash or an edit may have left wrong. They
	// are checked when there is nothing else to do.
	Unverified []Key
}

// A Writer keeps each player's score.dat files equal to a Table, in the background.
// The files are for people to read; the server never takes scores from them.
type Writer struct {
	config  WriterConfig
	wake    chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup
	writing sync.RWMutex // is held for reading while a file is updated

	mu     sync.Mutex // guards config.Unverified too
	queue  []Key      // to be checked first, oldest first
	queued map[Key]bool
}

// StartWriter starts a writer. The caller must Stop it.
func StartWriter(c WriterConfig) *Writer {
	ctx, cancel := context.WithCancel(context.Background())
	w := &Writer{config: c, cancel: cancel, wake: make(chan struct{}, 1), queued: map[Key]bool{}}
	w.running.Go(func() { w.run(ctx) })
	return w
}

// MatchChanged has the files of a match's players checked, if the match has ended
// and counts. Subscribe it to the changes of the state that holds the Table.
func (w *Writer) MatchChanged(m match.Summary) {
	if m.Over() {
		for _, key := range scoredSeats(m.Ended) {
			w.Check(key)
		}
	}
}

// Check has a file rewritten soon, if it is missing or wrong. It does not block.
func (w *Writer) Check(key Key) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.queued[key] {
		w.queued[key], w.queue = true, append(w.queue, key)
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// AwaitWrites returns once the writes under way have ended. Later ones see who is deleted by now.
func (w *Writer) AwaitWrites() {
	w.writing.Lock()
	defer w.writing.Unlock()
}

// Stop writes what is pending, for at most stopTimeout. The next start finds the rest.
func (w *Writer) Stop() {
	w.cancel()
	w.running.Wait()
	deadline := time.Now().Add(stopTimeout)
	for range stopWriters {
		w.running.Go(func() {
			for key, ok := w.next(); ok && time.Now().Before(deadline); key, ok = w.next() {
				w.update(key)
			}
		})
	}
	w.running.Wait()
}

func (w *Writer) run(ctx context.Context) {
	for ctx.Err() == nil {
		key, ok := w.next()
		began := time.Now()
		switch {
		case !ok:
			select {
			case <-w.wake:
			case <-ctx.Done():
			}
		case w.update(key):
			select {
			case <-time.After(min(pauseFactor*time.Since(began), maxPause)):
			case <-ctx.Done():
			}
		}
	}
}

func (w *Writer) next() (key Key, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case len(w.queue) > 0:
		key, w.queue = w.queue[0], w.queue[1:]
		delete(w.queued, key)
	case len(w.config.Unverified) > 0:
		key, w.config.Unverified = w.config.Unverified[0], w.config.Unverified[1:]
	default:
		w.config.Unverified = nil // frees the array
		return key, false
	}
	return key, true
}

// update makes one file right, and reports whether that took a write.
func (w *Writer) update(key Key) (wrote bool) {
	w.writing.RLock()
	defer w.writing.RUnlock()
	wrote, err := w.config.Table.UpdateFile(w.config.FS, w.config.DataDir, key)
	if err != nil {
		w.config.Logger.Warn("cannot write score.dat; the scores are safe in the journal", "err", err)
	}
	return wrote
}

// UpdateFile makes one score.dat of a data directory equal to the table, and reports whether that
// took a write. A player who has neither won nor lost needs no file.
func (t *Table) UpdateFile(fsys disk.FS, dataDir string, key Key) (wrote bool, err error) {
	if t.IsDeleted != nil && t.IsDeleted(key.Player) {
		return false, nil
	}
	path := filepath.Join(dataDir, datadir.PlayerFile(players.CanonicalID(key.Player), key.Game, fileName))
	want := fileText(t.Get(key))
	got, err := disk.ReadFile(fsys, path, int64(len(want)))
	if string(got) == want || errors.Is(err, fs.ErrNotExist) && want == fileText(ByRole{}) {
		return false, nil
	}
	return true, disk.Replace(fsys, path, []byte(want))
}

func fileText(scores ByRole) string {
	text := []byte(fileHeading)
	for role, score := range scores {
		text = fmt.Appendf(text, "%s %d %d\n", roleNames[role], score.Wins, score.Losses)
	}
	return string(text)
}
