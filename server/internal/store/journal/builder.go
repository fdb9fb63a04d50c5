package journal

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	partialSuffix  = ".partial"
	builtFrameSize = 64 << 10
)

// A Builder writes a whole journal, quickly, beside the directory that it is
// meant for. While that directory is missing and the builder's is there, Open
// refuses to start, so that a partial or missing journal is never taken for whole.
type Builder struct {
	writer *writer
	index  *index
	frame  *frameBuilder
}

// NewBuilder begins a journal for dir, in place of any that was begun before.
// The caller must call Close.
func NewBuilder(fsys disk.FS, dir string) (*Builder, error) {
	return NewBuilderOfFormat(fsys, dir, formatVersion)
}

// NewBuilderOfFormat is NewBuilder for the records of a journal that has the given [Format].
func NewBuilderOfFormat(fsys disk.FS, dir string, format uint32) (*Builder, error) {
	return newBuilderIn(fsys, partialPath(dir), format)
}

func newBuilderIn(fsys disk.FS, dir string, format uint32) (*Builder, error) {
	names, err := fsys.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, name := range names {
		if err := fsys.Remove(filepath.Join(dir, name)); err != nil {
			return nil, err
		}
	}
	if err := createSegment(fsys, dir, format, 1); err != nil {
		return nil, err
	}
	b := &Builder{writer: newWriter(Config{FS: fsys, Dir: dir}), index: newIndex(), frame: newFrameBuilder()}
	b.writer.format = format
	if err := b.writer.open(position{1, headerSize}); err != nil {
		return nil, err
	}
	return b, nil
}

// Reset removes all that was added. If it fails, only Close may follow.
func (b *Builder) Reset() error {
	if err := b.writer.close(); err != nil {
		return err
	}
	empty, err := newBuilderIn(b.writer.fs, b.writer.dir, b.writer.format)
	if err == nil {
		*b = *empty
	}
	return err
}

// Add appends a record to a key.
func (b *Builder) Add(key string, data []byte) error {
	if err := store.CheckSize(key, data); err != nil {
		return err
	}
	if len(b.frame.frame)+len(data) > builtFrameSize {
		if err := b.flush(); err != nil {
			return err
		}
	}
	newest := b.index.get(key)
	b.index.swap(key, head{newest.version + 1, b.writer.end.plus(len(b.frame.frame))})
	b.frame.add(key, newest, data)
	return nil
}

func (b *Builder) flush() error {
	if len(b.frame.records) == 0 {
		return nil
	}
	defer b.frame.reset()
	if err := b.writer.write(b.frame.finish(b.writer.end)); err != nil || !b.writer.full() {
		return err
	}
	return b.writer.rotate()
}

// Close makes all that was added durable. Install comes next. The journal
// ends in an empty segment, by which [Untouched] knows it.
func (b *Builder) Close() error {
	err := b.flush()
	if err == nil && b.writer.end.offset > headerSize {
		err = b.writer.rotate()
	}
	if err == nil {
		err = newEnd(b.writer.end, b.index.records).write(b.writer.fs, b.writer.dir)
	}
	return errors.Join(err, b.writer.close())
}

// Untouched reports whether a journal is as a Builder leaves it, with no record appended since.
func Untouched(fsys disk.FS, dir string) bool {
	files, err := list(fsys, dir)
	return err == nil && len(files.segments) > 0 && files.holdsOnlyHeader(slices.Max(files.segments))
}

// Install moves a journal that was built for dir into its place, which must be
// free.
func Install(fsys disk.FS, dir string) error {
	if err := fsys.Rename(partialPath(dir), dir); err != nil {
		return err
	}
	return fsys.SyncDir(filepath.Dir(dir))
}

// CheckInstalled returns a [*store.DamageError] if a journal was built for dir, wholly
// or in part, and dir is missing.
func CheckInstalled(fsys disk.FS, dir string) error {
	if !fsys.IsDir(dir) && fsys.IsDir(partialPath(dir)) {
		return &store.DamageError{File: dir, Offset: store.NoOffset, Reason: "it is missing, since a repair or a backup was interrupted"}
	}
	return nil
}

func partialPath(dir string) string { return filepath.Clean(dir) + partialSuffix }
