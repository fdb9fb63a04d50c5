package journal

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/gamesd/gamesd/server/disk"
)

const (
	endName = "end"
	endSize = 28
	// endFormat is the first format in which a journal must have the file.
	endFormat = 3
)

// An End is how far a journal is known to have been durable. It has a file of its own, because a
// segment that has lost its last frames looks like one that never had them.
type End struct {
	at      position
	Records int
	Time    int64 // in Unix milliseconds
}

func newEnd(at position, records int) End { return End{at, records, time.Now().UnixMilli()} }

func endPath(dir string) string { return filepath.Join(dir, endName) }

func (e End) write(fsys disk.FS, dir string) error {
	b := le.AppendUint32(le.AppendUint32(nil, e.at.segment), e.at.offset)
	b = le.AppendUint64(le.AppendUint64(b, uint64(e.Records)), uint64(e.Time))
	return disk.Replace(fsys, endPath(dir), le.AppendUint32(b, crc32.Checksum(b, castagnoli)))
}

// readEnd returns the zero End with any error, which is a [*store.DamageError] if the file is there and unsound.
func readEnd(fsys disk.FS, dir string) (End, error) {
	b, err := disk.ReadFile(fsys, endPath(dir), endSize)
	if err != nil && !errors.Is(err, disk.ErrTooLarge) {
		return End{}, err
	}
	if len(b) != endSize || le.Uint32(b[24:]) != crc32.Checksum(b[:24], castagnoli) {
		return End{}, damaged(endPath(dir), 0, "it is unreadable"+unknownEnd)
	}
	return End{position{le.Uint32(b), le.Uint32(b[4:])}, int(le.Uint64(b[8:])), int64(le.Uint64(b[16:]))}, nil
}

const unknownEnd = ", so nothing shows that the journal has all its latest records"

// checkEnd returns a [*store.DamageError] if the journal lacks the End that its format calls for.
func (l *fileList) checkEnd() error {
	if !errors.Is(l.endError, fs.ErrNotExist) {
		return l.endError
	}
	if format, known := l.format(); !known || format < endFormat {
		return nil
	}
	// A server may have upgraded the journal since the first look.
	if _, err := readEnd(l.fs, l.dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return damaged(endPath(l.dir), 0, "the file is missing"+unknownEnd)
}

// shortfall says why a segment that is not sealed cannot be the journal's last, or returns "".
func (l *fileList) shortfall(s *segment) string {
	switch end := l.end.at; {
	case s.number == end.segment && s.end < int(end.offset):
		return fmt.Sprintf("its frames stop there, but %d bytes were stored", end.offset)
	case s.number < end.segment || !l.endsAt(s.number):
		return "the segment breaks off before its end"
	}
	return ""
}
