package datadir

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
)

// A HeartbeatConfig is what a Heartbeat needs.
type HeartbeatConfig struct {
	FS      disk.FS
	DataDir string
	Logger  *slog.Logger
	// LastReady returns the latest time at which the log could take a record.
	LastReady func() time.Time
	// Embedded says that the server runs whenever its user likes, so its stop begins no outage.
	Embedded bool
}

// A Heartbeat is the [store.Cluster] of the one server of a data directory. As in a database, each gap
// between two beats becomes a pause: the server was down, stood still, or waited for its disk.
//
// No clock runs before Join or after Leave.
type Heartbeat struct {
	config  HeartbeatConfig
	wake    chan struct{} // has an element if needed has become true
	saveDue chan struct{} // has an element after a tick, and is closed after the last
	left    context.Context
	leave   context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	downtime cluster.Downtime // while joined, its LastSeen is the last beat
	joined   bool
	needed   bool
	unsaved  bool // the file lacks more than the last beat
	changed  chan struct{}
}

// NewHeartbeat reads the directory's pauses. The caller holds its [Lock].
func NewHeartbeat(c HeartbeatConfig) *Heartbeat {
	downtime, err := ReadDowntime(c.FS, c.DataDir)
	if err != nil {
		c.Logger.Warn("the pauses cannot be read, so each turn under way begins again", "err", err)
	}
	h := &Heartbeat{config: c, downtime: downtime, wake: make(chan struct{}, 1), saveDue: make(chan struct{}, 1), changed: make(chan struct{})}
	h.left, h.leave = context.WithCancel(context.Background())
	return h
}

var alone = cluster.Members{Self: 1, All: []cluster.ServerID{1}}

// Members implements [store.Cluster].
func (*Heartbeat) Members() (cluster.Members, <-chan struct{}) { return alone, nil }

// Announce implements [store.Cluster].
func (*Heartbeat) Announce([]cluster.Wait) {}

// ServePlayer implements [store.Cluster]. The loss of the only server is always a pause.
func (*Heartbeat) ServePlayer(context.Context) error { return nil }

// Connected implements [store.Cluster].
func (*Heartbeat) Connected() context.Context { return context.Background() }

// wallTime drops the monotonic reading, which stands still while the machine sleeps. A turn's
// start, to which pauses are compared, has none.
func wallTime(t time.Time) time.Time { return t.Round(0) }

// Join ends any outage, and starts to beat. The outage is a pause if resuming says that play was under way.
func (h *Heartbeat) Join(resuming bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	now, wasDown := wallTime(time.Now()), !h.downtime.LastSeen.IsZero()
	if wasDown && resuming {
		h.pause(cluster.Outage(h.downtime.LastSeen, now))
	}
	h.joined, h.downtime.LastSeen, h.unsaved = true, now, wasDown || !h.config.Embedded
	h.running.Go(h.tick)
	h.running.Go(h.keepSaved)
}

// Leave stops the beats, and stores the last.
func (h *Heartbeat) Leave() {
	h.mu.Lock()
	h.beat()
	h.joined, h.unsaved = false, h.unsaved || !h.config.Embedded
	h.mu.Unlock()
	h.leave()
	h.running.Wait()
}

// SetNeeded says whether any clock runs. While none does, an idle server is not woken. It does not block.
func (h *Heartbeat) SetNeeded(needed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if needed && !h.needed {
		h.beat()
		signal(h.wake)
	}
	h.needed = needed
}

// View implements [store.Cluster]. It beats first, so a turn is judged with no delay.
func (h *Heartbeat) View() (cluster.View, <-chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.beat()
	view := cluster.View{Confirmed: h.downtime.LastSeen, Pauses: h.downtime.Pauses}
	if now := wallTime(time.Now()); !view.Confirmed.IsZero() && (!h.joined || now.Sub(view.Confirmed) > cluster.LateAfter) {
		view.Pauses = view.Pauses.With(cluster.Pause{From: view.Confirmed, Until: now}) // it has yet to end
	}
	return view, h.changed
}

// beat needs h.mu.
func (h *Heartbeat) beat() {
	if !h.joined {
		return
	}
	last, ready := h.downtime.LastSeen, wallTime(h.config.LastReady())
	if h.needed && ready.Sub(last) > cluster.LateAfter {
		h.pause(cluster.Pause{From: last, Until: ready})
	}
	h.downtime.LastSeen = ready
}

// pause needs h.mu.
func (h *Heartbeat) pause(p cluster.Pause) {
	h.downtime.Pauses, h.unsaved = h.downtime.Pauses.With(p).Within(match.IdleLimit, p.Until), true
}

// tick beats while that is needed. It leaves the file to another goroutine, or a slow disk
// would make the next beat late, whose pause must be stored in turn.
func (h *Heartbeat) tick() {
	defer close(h.saveDue)
	for {
		h.mu.Lock()
		h.beat()
		close(h.changed)
		h.changed = make(chan struct{})
		var due <-chan time.Time
		if h.needed {
			due = time.After(cluster.HeartbeatInterval)
		}
		h.mu.Unlock()
		signal(h.saveDue)
		select {
		case <-due:
		case <-h.wake:
		case <-h.left.Done():
			return
		}
	}
}

func (h *Heartbeat) keepSaved() {
	for open, failing := true, false; open; {
		_, open = <-h.saveDue
		err := h.save()
		if err != nil && !failing {
			h.config.Logger.Warn("the pauses cannot be stored, so a restart may give the players more time back than it took", "err", err)
		}
		failing = err != nil
	}
}

// save never stores a beat without the pauses before it.
func (h *Heartbeat) save() error {
	h.mu.Lock()
	downtime, whole := h.downtime, h.unsaved
	h.unsaved = false
	h.mu.Unlock()
	if h.config.Embedded {
		downtime.LastSeen = time.Time{}
	}
	switch path := filepath.Join(h.config.DataDir, PausesFile); {
	case whole:
		err := disk.Replace(h.config.FS, path, EncodeDowntime(downtime))
		h.mu.Lock()
		defer h.mu.Unlock()
		h.unsaved = h.unsaved || err != nil
		return err
	case !h.config.Embedded:
		return overwriteLastSeen(h.config.FS, path, downtime.LastSeen)
	}
	return nil
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
