package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

const segmentSuffix = ".log"

func segmentName(number uint32) string { return fmt.Sprintf("%08d%s", number, segmentSuffix) }

func segmentPath(dir string, number uint32) string { return filepath.Join(dir, segmentName(number)) }

func missing(path string) *store.DamageError { return damaged(path, 0, "the file is missing") }

// A fileList is the files of a journal at one moment.
type fileList struct {
	fs         disk.FS
	dir        string
	segments   []uint32 // ascending
	checkpoint bool
	end        End
	endError   error // why end is zero
}

// list takes a missing directory for an empty one.
func list(fsys disk.FS, dir string) (*fileList, error) {
	l := &fileList{fs: fsys, dir: dir}
	l.end, l.endError = readEnd(fsys, dir) // first, so that a server which is appending cannot put it past the segments
	names, err := fsys.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l.checkpoint = slices.Contains(names, checkpointName)
	for _, name := range names {
		n, err := strconv.ParseUint(strings.TrimSuffix(name, segmentSuffix), 10, 31)
		if err == nil && n > 0 && name == segmentName(uint32(n)) {
			l.segments = append(l.segments, uint32(n))
		}
	}
	slices.Sort(l.segments)
	return l, nil
}

func (l *fileList) empty() bool { return len(l.segments) == 0 && !l.checkpoint && l.end.Records == 0 }

// format returns that of the newest segment, if it can be read.
func (l *fileList) format() (_ uint32, known bool) {
	if len(l.segments) == 0 {
		return 0, false
	}
	h, err := readHeader(l.fs, l.dir, slices.Max(l.segments))
	return h.format, err == nil
}

// after returns the listed segments beyond the given one.
func (l *fileList) after(number uint32) []uint32 {
	i, _ := slices.BinarySearch(l.segments, number+1)
	return l.segments[i:]
}

// checkComplete names the first segment that is missing before the newest.
func (l *fileList) checkComplete() error {
	for i, number := range l.segments {
		if number != uint32(i+1) {
			return missing(segmentPath(l.dir, uint32(i+1)))
		}
	}
	return nil
}

// errStopWalk ends a walk early, without an error.
var errStopWalk = errors.New("stop")

// walk visits the segments from the given one to the journal's end, damaged
// and missing ones too. A server may be appending meanwhile.
func (l *fileList) walk(from uint32, visit func(*segment) error) error {
	for number := from; ; {
		s, err := l.loadStable(number)
		if err == nil {
			err = visit(s)
		}
		if errors.Is(err, errStopWalk) {
			return nil
		} else if err != nil {
			return err
		}
		switch later := l.after(number); {
		case s.sealed, s.data != nil && len(s.damage) > 0 && len(later) > 0:
			number++
		case s.data == nil && len(later) > 0:
			number = later[0]
		default:
			return nil
		}
	}
}

// loadStable reports damage only if two reads find it in the same place. While
// a server is writing, one read may see a later frame and miss an earlier one.
func (l *fileList) loadStable(number uint32) (*segment, error) {
	for suspect := int64(-1); ; {
		s, err := l.load(number)
		if err != nil || len(s.damage) == 0 || s.damage[len(s.damage)-1].Offset == suspect {
			return s, err
		}
		suspect = s.damage[len(s.damage)-1].Offset
	}
}

func (l *fileList) load(number uint32) (*segment, error) {
	path := segmentPath(l.dir, number)
	data, err := disk.ReadFile(l.fs, path, maxSegmentSize+2*maxFrameBody)
	if errors.Is(err, fs.ErrNotExist) {
		return &segment{path: path, number: number, damage: []*store.DamageError{missing(path)}}, nil
	} else if err != nil {
		return nil, err
	}
	s, err := parseSegment(path, number, data)
	if err != nil {
		return nil, err
	}
	if s.sealed {
		return s, nil
	}
	if reason := l.shortfall(s); reason != "" {
		s.markDamaged(len(data), reason)
	}
	return s, nil
}

// endsAt reports whether nothing was written beyond a segment. A rotation that
// was cut short leaves one more, with nothing but its header.
func (l *fileList) endsAt(number uint32) bool {
	later := l.after(number)
	if len(later) != 1 || later[0] != number+1 {
		return len(later) == 0
	}
	return l.holdsOnlyHeader(number + 1)
}

func (l *fileList) holdsOnlyHeader(number uint32) bool {
	path := segmentPath(l.dir, number)
	data, err := disk.ReadFile(l.fs, path, headerSize)
	if err == nil {
		_, err = parseHeader(path, data, segmentMagic)
	}
	return err == nil
}
