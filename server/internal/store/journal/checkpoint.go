package journal

import (
	"context"
	"errors"
	"io"
	"math"
	"path/filepath"
	"slices"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

// The checkpoint holds the index and the fold as they were at the start of one
// segment, and carries that segment's header.
const (
	checkpointName      = "checkpoint"
	checkpointFrameBody = 256 << 10
)

func checkpointPath(dir string) string { return filepath.Join(dir, checkpointName) }

// restore fills an empty fold from the checkpoint. If there is none, or it is
// skipped for the reason returned, the state is that of an empty journal.
func restore(files *fileList, fold store.Fold) (st *replayState, skipped error) {
	st = newReplayState(fold)
	if !files.checkpoint {
		return st, nil
	}
	path := checkpointPath(files.dir)
	data, err := disk.ReadFile(files.fs, path, math.MaxInt)
	if err != nil {
		return st, err
	}
	h, payload, err := parseCheckpoint(path, data)
	if err != nil {
		return st, err
	}
	if own, err := readHeader(files.fs, files.dir, h.segment); err != nil || own.segment != h.segment || own.id != h.id {
		return st, damaged(path, 0, "it does not belong to these segments")
	}
	index, rest, ok := parseIndex(payload)
	if !ok {
		return st, damaged(path, headerSize, "its index is unreadable")
	}
	if err := fold.UnmarshalBinary(rest); errors.Is(err, store.ErrCheckpointVersion) {
		return st, err
	} else if err != nil {
		return st, damaged(path, headerSize, "its state is unreadable: "+err.Error())
	}
	return &replayState{index: index, fold: fold, next: h.segment, checkpointSize: int64(len(data))}, nil
}

// parseCheckpoint joins the bodies of the frames, in the memory of data.
func parseCheckpoint(path string, data []byte) (h header, payload []byte, err error) {
	if h, err = parseHeader(path, data, checkpointMagic); err != nil {
		return header{}, nil, err
	}
	payload = data[:0]
	for offset := headerSize; ; {
		kind, body, ok := parseFrame(data[offset:], position{h.segment, uint32(offset)})
		if !ok {
			return header{}, nil, damaged(path, offset, "a frame fails its checksum")
		}
		if kind == sealFrame {
			return h, payload, nil
		}
		payload = append(payload, body...)
		offset += frameHeaderSize + len(body)
	}
}

func readHeader(fsys disk.FS, dir string, segment uint32) (header, error) {
	path := segmentPath(dir, segment)
	b, err := readStart(fsys, path, headerSize)
	if err != nil {
		return header{}, err
	}
	return parseHeader(path, b, segmentMagic)
}

// readStart returns up to size bytes of a file.
func readStart(fsys disk.FS, path string, size int64) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.NewSectionReader(f, 0, size))
}

// save replaces the checkpoint with the state, and returns about its size.
func (st *replayState) save(ctx context.Context, fsys disk.FS, dir string) (size int64, err error) {
	h, err := readHeader(fsys, dir, st.next)
	if err != nil {
		return 0, err
	}
	fold, err := st.fold.MarshalBinary()
	if err != nil {
		return 0, err
	}
	index := st.index.appendTo(make([]byte, 0, st.index.len()*(1+len(shortKey{})+headSize)+16))
	return int64(len(index) + len(fold)), disk.ReplaceWith(fsys, checkpointPath(dir), func(w io.Writer) error {
		return writeCheckpoint(ctx, w, h, index, fold)
	})
}

func writeCheckpoint(ctx context.Context, w io.Writer, h header, parts ...[]byte) error {
	if _, err := w.Write(h.encode(checkpointMagic)); err != nil {
		return err
	}
	at, frame := position{h.segment, headerSize}, make([]byte, frameHeaderSize)
	for _, part := range parts {
		for body := range slices.Chunk(part, checkpointFrameBody) {
			if err := ctx.Err(); err != nil {
				return err
			}
			frame = finishFrame(append(frame[:frameHeaderSize], body...), dataFrame, at)
			if _, err := w.Write(frame); err != nil {
				return err
			}
			at = at.plus(len(frame))
		}
	}
	_, err := w.Write(sealAt(at))
	return err
}
