package journal

import (
	"fmt"
	"log/slog"

	"github.com/gamesd/gamesd/server/disk"
)

// Format returns the format of a journal's newest segment, or the current one if that cannot
// be read.
func Format(fsys disk.FS, dir string) uint32 {
	if files, err := list(fsys, dir); err == nil {
		if format, known := files.format(); known {
			return format
		}
	}
	return formatVersion
}

// upgrade makes the writer go on in a segment of the current format.
//
// An older release reads an unsealed segment with a newer one after it as damaged, and
// its repair would drop records. So the empty segment is first made in the old format,
// and gets the new header by a rename. At any crash, an older release finds a journal
// of its own format or one that it refuses as newer.
func (w *writer) upgrade(records int, log *slog.Logger) error {
	h, err := readHeader(w.fs, w.dir, w.end.segment)
	if err != nil || h.format == formatVersion {
		return err
	}
	old := h.format
	if w.end.offset > headerSize {
		w.format = old
		err = w.rotate()
		w.format = formatVersion
		if err == nil {
			h, err = readHeader(w.fs, w.dir, w.end.segment)
		}
		if err != nil {
			return err
		}
	}
	if w.end.offset > headerSize {
		return fmt.Errorf("cannot begin a segment of format %d in %s: too many files are open", formatVersion, w.dir)
	}
	if err := newEnd(w.end, records).write(w.fs, w.dir); err != nil {
		return err
	}
	_ = w.file.Close() // It is synced, and Windows cannot replace an open file.
	h.format = formatVersion
	if err := disk.Replace(w.fs, segmentPath(w.dir, h.segment), h.encode(segmentMagic)); err != nil {
		return err
	}
	log.Info("the store goes on in a newer format, which older releases cannot open", "from", old, "to", formatVersion)
	return w.open(w.end)
}
