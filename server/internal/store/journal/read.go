package journal

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"slices"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

// maxReaders bounds the files that reads hold open: one each.
const maxReaders = 16

// Read implements store.Log.
func (j *Journal) Read(ctx context.Context, key string) ([]store.Record, error) {
	return j.readNewest(ctx, key, math.MaxUint64)
}

// Last implements store.Log.
func (j *Journal) Last(ctx context.Context, key string) (store.Record, bool, error) {
	records, err := j.readNewest(ctx, key, 1)
	if len(records) == 0 {
		return store.Record{}, false, err
	}
	return records[0], true, nil
}

func (j *Journal) readNewest(ctx context.Context, key string, limit uint64) ([]store.Record, error) {
	j.mu.Lock()
	newest, closed := j.index.get(key), j.closed
	j.mu.Unlock()
	if closed {
		return nil, store.ErrClosed
	}
	if newest.version == 0 {
		return nil, nil
	}
	select {
	case j.readers <- struct{}{}:
		defer func() { <-j.readers }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	records, err := readChain(ctx, j.cfg.FS, j.cfg.Dir, key, newest, limit)
	return records, j.damage.note(err)
}

// readChain follows a key's records back from h, and returns them oldest first.
func readChain(ctx context.Context, fsys disk.FS, dir, key string, h head, limit uint64) ([]store.Record, error) {
	c := cursor{fs: fsys, dir: dir, buffer: make([]byte, 2*maxRecordHeader)}
	defer c.close()
	var records []store.Record
	for ; h.version > 0 && limit > 0; limit-- {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		r, err := c.read(h.at)
		if err != nil {
			return nil, err
		}
		if r.Key != key || r.Version != h.version {
			return nil, damaged(c.path, int(h.at.offset), "another record stands in the place of one of "+key)
		}
		records = append(records, store.Record{Key: key, Version: r.Version, Data: bytes.Clone(r.Data)})
		h = head{h.version - 1, r.previous}
	}
	slices.Reverse(records)
	return records, nil
}

// A cursor reads single records, and keeps the last segment it used open.
type cursor struct {
	fs     disk.FS
	dir    string
	buffer []byte

	segment uint32
	path    string
	file    disk.File
}

// read returns a record whose Data is valid until the next call.
func (c *cursor) read(at position) (linkedRecord, error) {
	if err := c.seek(at.segment); err != nil {
		return linkedRecord{}, err
	}
	for buffer := c.buffer; ; {
		n, err := c.file.ReadAt(buffer, int64(at.offset))
		if err != nil && !errors.Is(err, io.EOF) {
			return linkedRecord{}, err
		}
		r, size, ok := parseRecord(buffer[:n], at)
		if ok {
			return r, nil
		}
		if size <= len(buffer) {
			return linkedRecord{}, damaged(c.path, int(at.offset), "a record fails its checksum")
		}
		buffer = make([]byte, size)
	}
}

func (c *cursor) seek(segment uint32) error {
	if c.file != nil && c.segment == segment {
		return nil
	}
	c.close()
	c.segment, c.path = segment, segmentPath(c.dir, segment)
	file, err := c.fs.Open(c.path)
	if errors.Is(err, fs.ErrNotExist) {
		return missing(c.path)
	}
	c.file = file
	return err
}

func (c *cursor) close() {
	if c.file != nil {
		_ = c.file.Close()
		c.file = nil
	}
}
