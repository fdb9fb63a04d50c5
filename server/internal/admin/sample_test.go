package admin

import (
	"bytes"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

const (
	finished = "match/0000000001"
	live     = "match/0000000002"
	savePath = "/data/players/ana/alak/tablero.dat"
	segment  = "/data/journal/00000001.log"
)

var secret = bytes.Repeat([]byte{0xff}, len(engine.Seed{}))

type keyed struct {
	key     string
	message proto.Message
}

// sampleRecords are two players, a match that ana won and one under way.
func sampleRecords() []keyed {
	setup := &stored.Setup{Game: "alak", Seats: []*stored.Seat{{Player: "ana"}, {Player: "ben"}}}
	all := []keyed{
		{state.IdentityKey, &stored.Identity{IdKey: secret}},
		{"player/ana", &stored.Player{Name: "ana", TokenHash: secret}},
		{"player/ana", &stored.Player{Name: "ana", TokenHash: secret[1:]}},
		{"player/ben", &stored.Player{Name: "ben", TokenHash: secret[2:], Devices: []*stored.Device{{TokenHash: secret[3:], Label: "Safari, iPhone", UseTime: 1}}}},
	}
	for _, key := range []string{finished, live} {
		created := &stored.Created{Setup: setup, Start: "xxxx___oooo:x", Seed: secret}
		all = append(all, keyed{key, &stored.Match{Sequence: 1, SeatToMove: 1, Change: &stored.Match_Created{Created: created}}})
		for i, move := range []string{"0-4", "10-6"} {
			n := int32(i)
			all = append(all, keyed{key, &stored.Match{
				Sequence: n + 2, MoveCount: n + 1, Actor: n + 1, SeatToMove: 2 - n,
				Change: &stored.Match_Moved{Moved: &stored.Move{Notation: move}},
			}})
		}
	}
	return append(all, keyed{finished, &stored.Match{Sequence: 4, MoveCount: 2, Ended: &stored.Ended{
		Setup: setup, Reason: stored.Reason_REASON_RESIGNED,
		Results: []stored.Result{stored.Result_RESULT_WIN, stored.Result_RESULT_LOSS},
	}}})
}

// A sample is a store on a simulated disk.
type sample struct {
	Store
	disk *simdisk.Disk
	t    *testing.T
}

func newSample(t *testing.T, seed uint64, records []keyed) sample {
	d := simdisk.New(seed)
	s := sample{Store{FS: d, Dir: "/data", Games: catalog.Games()}, d, t}
	b, err := journal.NewBuilder(d, s.journalDir())
	must(t, err)
	for _, r := range records {
		data, err := proto.Marshal(r.message)
		must(t, err)
		must(t, b.Add(r.key, data))
	}
	must(t, b.Close())
	must(t, journal.Install(d, s.journalDir()))
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s sample) read(path string) []byte {
	s.t.Helper()
	data, err := disk.ReadFile(s.FS, filepath.FromSlash(path), 1<<20)
	must(s.t, err)
	return data
}

func (s sample) write(path string, data []byte) {
	must(s.t, disk.Replace(s.FS, filepath.FromSlash(path), data))
}

// corrupt flips a bit in the checksum of one record.
func (s sample) corrupt(key string, version byte) {
	data := s.read(segment)
	data[bytes.Index(data, append([]byte(key), version))-2] ^= 1
	s.write(segment, data)
}

func (s sample) dump(dir string) string {
	s.t.Helper()
	var out strings.Builder
	s.Dir = dir
	must(s.t, s.Dump(s.t.Context(), &out))
	return out.String()
}

func (s sample) repair() (said string, err error) {
	err = s.Repair(s.t.Context(), func(line string) { said += line + "\n" })
	return said, err
}

// start opens a directory as a server would, and stops at once.
func (s sample) start(dir string) (*state.State, error) {
	quiet := slog.New(slog.DiscardHandler)
	st, log, err := state.Open(s.t.Context(), datadir.LogConfig{FS: s.FS, DataDir: dir, Logger: quiet}.Open, quiet)
	if err != nil {
		return nil, err
	}
	return st, log.Close()
}

func (s sample) wantSound() {
	s.t.Helper()
	c, err := s.Check(s.t.Context())
	must(s.t, err)
	if damage := c.Damage(); len(damage) > 0 {
		s.t.Fatalf("check finds %q", damage)
	}
}

// throughFaults calls try with each fault, for each step until it strikes no more.
func throughFaults(t *testing.T, try func(s sample, plan func())) {
	throughFaultsOf(t, sampleRecords(), try)
}

func throughFaultsOf(t *testing.T, records []keyed, try func(s sample, plan func())) {
	for _, fault := range simdisk.Faults {
		for step, struck := 0, true; struck; step++ {
			s := newSample(t, uint64(step), records)
			try(s, func() { s.disk.Schedule(fault, step) })
			if struck = s.disk.Triggered(); t.Failed() {
				t.Fatalf("that was %v at step %d", fault, step)
			}
		}
	}
}
