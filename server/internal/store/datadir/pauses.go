package datadir

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
)

// The pauses file is a row of little-endian 64-bit times in Unix milliseconds: that of the last
// heartbeat, or noOutage, and then the start and the end of each pause.
const (
	timeSize      = 8
	noOutage      = math.MaxInt64
	maxPausesSize = 128 << 20 // room for a pause in each second of the longest turn
)

// UnknownDowntime takes all time so far for an outage, so that each turn under way begins again.
var UnknownDowntime = cluster.Downtime{LastSeen: time.UnixMilli(0)}

// ReadDowntime returns a data directory's pauses. If their file is missing, as it is before format 3,
// or it fails, it returns UnknownDowntime, by which nobody loses.
func ReadDowntime(fsys disk.FS, dataDir string) (cluster.Downtime, error) {
	path := filepath.Join(dataDir, PausesFile)
	data, err := disk.ReadFile(fsys, path, maxPausesSize)
	if err == nil {
		if downtime, ok := decodeDowntime(data); ok {
			return downtime, nil
		}
		err = fmt.Errorf("%s is damaged: it holds no list of times", path)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return UnknownDowntime, err
}

func decodeDowntime(data []byte) (d cluster.Downtime, ok bool) {
	times := make([]int64, len(data)/timeSize)
	if len(data)%(2*timeSize) != timeSize || binary.Read(bytes.NewReader(data), binary.LittleEndian, times) != nil {
		return d, false
	}
	if times[0] != noOutage {
		d.LastSeen = time.UnixMilli(times[0])
	}
	for i := 1; i < len(times); i += 2 {
		if times[i] > times[i+1] || i > 1 && times[i] < times[i-1] {
			return d, false
		}
		d.Pauses = append(d.Pauses, cluster.Pause{From: time.UnixMilli(times[i]), Until: time.UnixMilli(times[i+1])})
	}
	return d, true
}

// EncodeDowntime returns the contents of the pauses file.
func EncodeDowntime(d cluster.Downtime) []byte {
	data := encodeLastSeen(d.LastSeen)
	for _, p := range d.Pauses {
		data = appendTime(appendTime(data, p.From.UnixMilli()), p.Until.UnixMilli())
	}
	return data
}

func encodeLastSeen(t time.Time) []byte {
	if t.IsZero() {
		return appendTime(nil, noOutage)
	}
	return appendTime(nil, t.UnixMilli())
}

func appendTime(data []byte, unixMilli int64) []byte {
	return binary.LittleEndian.AppendUint64(data, uint64(unixMilli))
}

// overwriteLastSeen is quick, since it does not sync. A power loss may leave an earlier time, which
// only gives the players more back.
func overwriteLastSeen(fsys disk.FS, path string, t time.Time) error {
	f, err := fsys.OpenWrite(path)
	if err != nil {
		return err
	}
	_, err = f.WriteAt(encodeLastSeen(t), 0)
	return errors.Join(err, f.Close())
}
