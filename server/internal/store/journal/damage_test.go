package journal

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

// An image is the files of a journal, by name.
type image map[string][]byte

func (f *fixture) image(t testing.TB) image {
	t.Helper()
	names, err := f.fs.List(f.dir)
	must(t, err)
	im := image{}
	for _, name := range names {
		im[name], err = disk.ReadFile(f.fs, filepath.Join(f.dir, name), 1<<20)
		must(t, err)
	}
	return im
}

// with returns the image with one file changed, or deleted if data is nil.
func (im image) with(name string, data []byte) image {
	im = maps.Clone(im)
	if im[name] = data; data == nil {
		delete(im, name)
	}
	return im
}

func (im image) flipped(name string, offset int, mask byte) image {
	data := bytes.Clone(im[name])
	data[offset] ^= mask
	return im.with(name, data)
}

func (im image) mount(t testing.TB) *fixture {
	t.Helper()
	f, _ := simulated(1, sampleSegmentSize)
	for name, data := range im {
		must(t, disk.Replace(f.fs, filepath.Join(f.dir, name), data))
	}
	return f
}

const sampleSegmentSize = 200

// sample returns a journal of three segments and a checkpoint, as a kill and as
// a clean stop leave it, and its records. The kill comes before the End has the last record.
func sample(t *testing.T) (killed, stopped image, records []string) {
	synctest.Test(t, func(t *testing.T) {
		f, _ := simulated(1, sampleSegmentSize)
		j := f.open(t)
		fill(t, j, 10)
		time.Sleep(endDelay)
		synctest.Wait()
		fill(t, j, 1)
		synctest.Wait()
		killed = f.image(t)
		must(t, j.Close())
		stopped, records = f.image(t), f.fold.all()
	})
	if len(stopped) != 5 || stopped[checkpointName] == nil {
		t.Fatalf("the sample holds %q", slices.Collect(maps.Keys(stopped)))
	}
	return killed, stopped, records
}

// wantDamage checks that err names the file, the way out, and an offset that
// is at most one small frame before the given one.
func wantDamage(t *testing.T, err error, name string, offset int) {
	t.Helper()
	d, ok := errors.AsType[*store.DamageError](err)
	if !ok || filepath.Base(d.File) != name || d.Offset > int64(offset) || d.Offset < int64(offset)-70 ||
		!strings.Contains(err.Error(), fmt.Sprintf("%s is damaged at offset %d", name, d.Offset)) ||
		!strings.Contains(err.Error(), "gamesd repair") {
		t.Fatalf("damage in %s at %d: got %v", name, offset, err)
	}
}

func TestNoFlippedByteIsServed(t *testing.T) {
	_, stopped, want := sample(t)
	for _, im := range []image{stopped, stopped.with(checkpointName, nil)} {
		for name, data := range im {
			for offset := range data {
				checkFlip(t, im.flipped(name, offset, 1<<(offset%8)), name, offset, want)
			}
		}
	}
}

func checkFlip(t *testing.T, im image, name string, offset int, want []string) {
	f := im.mount(t)
	result, err := Scan(f.fs, f.dir, func(r store.Record) error {
		if !slices.Contains(want, line(r)) {
			t.Errorf("%s at %d: a scan yields %s", name, offset, line(r))
		}
		return nil
	})
	must(t, err)
	switch {
	case name == checkpointName:
		if err := CheckCheckpoint(f.fs, f.dir, &history{}); !isDamage(err) {
			t.Fatalf("the checkpoint passes with a flip at %d: %v", offset, err)
		}
	case len(result.Damage) != 1 || result.Records < len(want)-1:
		t.Fatalf("%s at %d: a scan finds %+v", name, offset, result)
	default:
		wantDamage(t, result.Damage[0], name, offset)
	}

	j, err := Open(f.config())
	if err != nil {
		wantDamage(t, err, name, offset)
		if diff := cmp.Diff(im, f.image(t)); diff != "" {
			t.Fatalf("a refused start changed files:\n%s", diff)
		}
		return
	}
	defer j.Close()
	if got := f.fold.all(); !slices.Equal(got, want) {
		t.Fatalf("%s at %d: the fold holds %q", name, offset, got)
	}
	if got, err := readAll(t.Context(), j, testKeys); err != nil {
		wantDamage(t, err, name, offset)
	} else if !slices.Equal(got, sorted(want)) {
		t.Fatalf("%s at %d: read %q", name, offset, got)
	}
}

func TestOnlyTheLastFrameIsCutOff(t *testing.T) {
	killed, _, records := sample(t)
	name := segmentName(3)
	s, err := parseSegment(name, 3, killed[name])
	must(t, err)
	for offset := range s.end {
		f := killed.flipped(name, offset, 0x40).mount(t)
		j, err := Open(f.config())
		if offset < s.lastFrame {
			wantDamage(t, err, name, offset)
			continue
		}
		must(t, err)
		f.wantRecords(t, j, records[:len(records)-1])
		must(t, j.Close())
		cut := killed.flipped(name, offset, 0x40)[name][s.lastFrame:s.end]
		copyName := fmt.Sprintf("%s.%d-%08x.torn", name, s.lastFrame, crc32.Checksum(cut, castagnoli))
		if !bytes.Equal(f.image(t)[copyName], cut) || !strings.Contains(f.log.String(), copyName) {
			t.Fatalf("at %d: no copy %s, or no word of it in %q", offset, copyName, f.log)
		}
	}
}

func TestLostSegmentsStopTheStart(t *testing.T) {
	_, stopped, _ := sample(t)
	bare := stopped.with(checkpointName, nil)
	for number := range uint32(3) {
		name := segmentName(number + 1)
		for _, im := range []image{stopped.with(name, nil), bare.with(name, nil), bare.with(name, []byte{})} {
			_, err := Open(im.mount(t).config())
			wantDamage(t, err, name, 0)
		}
	}
	name := segmentName(2)
	for size := range len(bare[name]) {
		_, err := Open(bare.with(name, bare[name][:size]).mount(t).config())
		wantDamage(t, err, name, size)
	}
	_, err := Open(image{checkpointName: stopped[checkpointName]}.mount(t).config())
	wantDamage(t, err, segmentName(1), 0)
}

func TestALostEndOfTheNewestSegmentStopsTheStart(t *testing.T) {
	killed, stopped, records := sample(t)
	name := segmentName(3)
	s, err := parseSegment(name, 3, killed[name])
	must(t, err)
	for _, c := range []struct {
		im               image
		vouched, records int
	}{{stopped, len(stopped[name]), len(records)}, {killed, s.lastFrame, len(records) - 1}} {
		for size := range c.vouched {
			cut := c.im[name][:size]
			for _, data := range [][]byte{cut, append(slices.Clip(cut), make([]byte, c.vouched-size)...)} {
				if !bytes.Equal(data, c.im[name][:c.vouched]) {
					wantRefused(t, c.im.with(name, data), name, size, c.records)
				}
			}
		}
	}
	for _, end := range [][]byte{nil, {}, make([]byte, endSize), make([]byte, 2*endSize)} {
		wantRefused(t, stopped.with(endName, end), endName, 0, 0)
	}
	wantRefused(t, image{endName: stopped[endName]}, segmentName(1), 0, len(records))
}

// wantRefused checks that every reader finds some damage and changes nothing, and how many records Scan says there were.
func wantRefused(t *testing.T, im image, name string, offset, records int) {
	t.Helper()
	f := im.mount(t)
	_, err := Open(f.config())
	wantDamage(t, err, name, offset)
	wantDamage(t, Load(f.fs, f.dir, &history{}), name, offset)
	result, err := Scan(f.fs, f.dir, func(store.Record) error { return nil })
	if err != nil || len(result.Damage) == 0 || result.End.Records != records {
		t.Fatalf("%s at %d: a scan finds %+v, %v", name, offset, result, err)
	}
	if diff := cmp.Diff(im, f.image(t)); diff != "" {
		t.Fatalf("files changed:\n%s", diff)
	}
}

func TestWhatACrashLeftIsVouchedForOnceItIsServed(t *testing.T) {
	killed, _, records := sample(t)
	f, name := killed.mount(t), segmentName(3)
	must(t, f.open(t).Close())
	im := f.image(t)
	size := len(im[name]) - 1
	wantRefused(t, im.with(name, im[name][:size]), name, size, len(records))
}

// renameFails is a file system on which nothing can be replaced while broken is set.
type renameFails struct {
	disk.FS
	broken atomic.Bool
}

func (f *renameFails) Rename(from, to string) error {
	if f.broken.Load() {
		return errors.ErrUnsupported
	}
	return f.FS.Rename(from, to)
}

func TestAnEndThatCannotBeWrittenIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, d := simulated(1, 0)
		fsys := &renameFails{FS: d}
		f.fs = fsys
		j := f.open(t)
		fsys.broken.Store(true)
		fill(t, j, 3)
		time.Sleep(time.Second)
		fsys.broken.Store(false)
		time.Sleep(time.Second)
		if end, err := readEnd(f.fs, f.dir); end.Records != 3 || strings.Count(f.log.String(), "cannot note") != 1 {
			t.Errorf("the end is %+v (%v), and the log %q", end, err, f.log)
		}
	})
}

func TestNewerFormatIsRefusedUntouched(t *testing.T) {
	killed, _, _ := sample(t)
	name := segmentName(3)
	data := bytes.Clone(killed[name])
	le.PutUint32(data[8:], formatVersion+1)
	le.PutUint32(data[24:], crc32.Checksum(data[:24], castagnoli))
	im := killed.with(name, data)
	f := im.mount(t)
	_, err := Open(f.config())
	wantError(t, err, store.ErrNewerFormat)
	if diff := cmp.Diff(im, f.image(t)); diff != "" {
		t.Errorf("files changed:\n%s", diff)
	}
}

func TestUnusableCheckpointIsSkippedAndRebuilt(t *testing.T) {
	_, stopped, want := sample(t)
	_, other, _ := sample(t)
	h, _, err := parseCheckpoint("", bytes.Clone(stopped[checkpointName]))
	must(t, err)
	var undecodable bytes.Buffer
	must(t, writeCheckpoint(t.Context(), &undecodable, h, newIndex().appendTo(nil), []byte("not JSON")))
	for what, data := range map[string][]byte{
		"empty": {}, "of another journal": other[checkpointName], "undecodable": undecodable.Bytes(),
		"cut short": stopped[checkpointName][:len(stopped[checkpointName])-frameHeaderSize],
	} {
		synctest.Test(t, func(t *testing.T) {
			f := stopped.with(checkpointName, data).mount(t)
			j := f.open(t)
			f.wantRecords(t, j, want)
			synctest.Wait()
			if !strings.Contains(f.log.String(), "skipping the checkpoint") || j.Stats().Checkpoints != 1 {
				t.Errorf("%s: %+v, and the log %q", what, j.Stats(), f.log)
			}
			must(t, CheckCheckpoint(f.fs, f.dir, &history{}))
		})
	}
}
