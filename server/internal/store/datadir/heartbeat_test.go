package datadir

import (
	"bytes"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
)

func TestTimeInWhichTheProcessStandsStillIsAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := HeartbeatConfig{FS: disk.OS, DataDir: t.TempDir(), Logger: slog.New(slog.DiscardHandler), LastReady: time.Now}
		h, began := NewHeartbeat(c), time.Now()
		h.joined, h.needed, h.downtime.LastSeen = true, true, began // no timer fires in a process that is stopped
		for _, gap := range []time.Duration{cluster.LateAfter, time.Minute, cluster.HeartbeatInterval} {
			time.Sleep(gap)
			h.View()
		}
		view, _ := h.View()
		if counted := view.Pauses.Counted(began, view.Confirmed); counted != cluster.LateAfter+cluster.HeartbeatInterval {
			t.Errorf("%v have counted", counted)
		}
	})
}

func FuzzPauses(f *testing.F) {
	f.Add(EncodeDowntime(cluster.Downtime{}))
	f.Add(EncodeDowntime(cluster.Downtime{LastSeen: time.UnixMilli(9), Pauses: cluster.Pauses{{From: time.UnixMilli(1), Until: time.UnixMilli(5)}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, ok := decodeDowntime(data)
		if again := EncodeDowntime(h); ok && !h.LastSeen.IsZero() && !bytes.Equal(again, data) {
			t.Errorf("%x is written back as %x", data, again)
		}
	})
}
