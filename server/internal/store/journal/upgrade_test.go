package journal

import (
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
)

// writeFormat1 fills a journal as the first release did, and returns its records.
func (f *fixture) writeFormat1(t *testing.T, records int) []string {
	j := f.open(t)
	fill(t, j, records)
	must(t, j.Close())
	for _, h := range f.headers(t) {
		path := segmentPath(f.dir, h.segment)
		data, err := disk.ReadFile(f.fs, path, maxSegmentSize)
		must(t, err)
		h.format = 1
		must(t, disk.Replace(f.fs, path, append(h.encode(segmentMagic), data[headerSize:]...)))
	}
	must(t, f.fs.Remove(endPath(f.dir)))
	must(t, f.fs.SyncDir(f.dir))
	return f.fold.all()
}

func (f *fixture) headers(t *testing.T) (headers []header) {
	files, err := list(f.fs, f.dir)
	must(t, err)
	for _, number := range files.segments {
		h, err := readHeader(f.fs, f.dir, number)
		must(t, err)
		headers = append(headers, h)
	}
	return headers
}

// wantOlderReleaseUnharmed checks that a segment of the new format follows only a sealed one.
// An older release would otherwise find that one damaged before it met the newer format.
func (f *fixture) wantOlderReleaseUnharmed(t *testing.T) {
	files, err := list(f.fs, f.dir)
	must(t, err)
	for _, h := range f.headers(t)[1:] {
		before, err := files.load(h.segment - 1)
		must(t, err)
		if h.format > 1 && !before.sealed {
			t.Fatalf("segment %d has format %d, and the one before is not sealed", h.segment, h.format)
		}
	}
}

func TestAnUpgradeNeverLooksLikeDamageToTheReleaseBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, records := range []int{0, 2, 12} {
			for _, fault := range simdisk.Faults {
				for step, triggered := 0, true; triggered; step++ {
					f, d := simulated(uint64(step), 200)
					want := f.writeFormat1(t, records)
					d.Schedule(fault, step)
					if j, err := Open(f.config()); err == nil {
						_ = j.Close()
					}
					triggered = d.Triggered()
					d.Reboot()
					d.Schedule(0, 0)
					f.wantOlderReleaseUnharmed(t)

					j := f.open(t)
					f.wantRecords(t, j, want)
					must(t, j.Close())
					if headers := f.headers(t); headers[len(headers)-1].format != formatVersion {
						t.Fatalf("%v at step %d: the headers are %v", fault, step, headers)
					}
				}
			}
		}
	})
}
