package journal

import (
	"errors"
	"math/rand/v2"
	"syscall"

	"github.com/gamesd/gamesd/server/disk"
)

const (
	defaultSegmentSize = 8 << 20
	maxSegmentSize     = 1 << 30
)

// padding is written ahead of the frames. An fsync of bytes that replace zeros
// changes no metadata, which makes it quicker than one that grows the file.
var padding [256 << 10]byte

// A writer adds frames to the newest segment, and syncs each before the next.
type writer struct {
	fs     disk.FS
	dir    string
	limit  int64
	format uint32 // of the segments that it creates

	file   disk.File
	end    position
	padded int64 // the file's size
}

func newWriter(cfg Config) *writer {
	w := &writer{fs: cfg.FS, dir: cfg.Dir, format: formatVersion, limit: min(cfg.SegmentSize, maxSegmentSize)}
	if w.limit <= 0 {
		w.limit = defaultSegmentSize
	}
	return w
}

func createSegment(fsys disk.FS, dir string, format, number uint32) error {
	return disk.Replace(fsys, segmentPath(dir, number), header{format, number, rand.Uint64()}.encode(segmentMagic))
}

// open goes on from the end of a segment.
func (w *writer) open(end position) error {
	file, err := w.fs.OpenWrite(segmentPath(w.dir, end.segment))
	if err == nil {
		w.use(file, end)
	}
	return err
}

func (w *writer) use(file disk.File, end position) {
	if w.file != nil {
		_ = w.file.Close() // It is synced.
	}
	w.file, w.end, w.padded = file, end, int64(end.offset)
}

func (w *writer) full() bool { return w.end.offset > headerSize && int64(w.end.offset) >= w.limit }

func (w *writer) append(frame []byte) error {
	if err := w.write(frame); err != nil {
		return err
	}
	if end := int64(w.end.offset); end > w.padded {
		ahead := min(int64(len(padding)), max(w.limit-end, 0))
		if _, err := w.file.WriteAt(padding[:ahead], end); err != nil {
			return err
		}
		w.padded = end + ahead
	}
	return w.file.Sync()
}

func (w *writer) write(frame []byte) error {
	_, err := w.file.WriteAt(frame, int64(w.end.offset))
	w.end = w.end.plus(len(frame))
	return err
}

// rotate creates the next segment before it seals this one. So a seal proves
// that another segment exists, and the loss of the newest does not go unseen.
func (w *writer) rotate() error {
	next := position{w.end.segment + 1, headerSize}
	var file disk.File
	err := createSegment(w.fs, w.dir, w.format, next.segment)
	if err == nil {
		file, err = w.fs.OpenWrite(segmentPath(w.dir, next.segment))
	}
	// Many connections may have used up the descriptors. The disk is sound,
	// so this segment grows until a later try.
	if (errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)) && w.end.offset < maxSegmentSize {
		return nil
	}
	if err != nil {
		return err
	}
	if err := w.seal(); err != nil {
		return errors.Join(err, file.Close())
	}
	w.use(file, next)
	return nil
}

// seal ends the segment, and drops its padding.
func (w *writer) seal() error {
	if err := w.write(sealAt(w.end)); err != nil {
		return err
	}
	if err := w.file.Truncate(int64(w.end.offset)); err != nil {
		return err
	}
	return w.file.Sync()
}

// close drops the padding, which does no harm if a crash brings it back.
func (w *writer) close() (err error) {
	if w.padded > int64(w.end.offset) {
		err = w.file.Truncate(int64(w.end.offset))
	}
	return errors.Join(err, w.file.Close())
}
