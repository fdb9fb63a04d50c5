package journal

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A segment is one file of the journal, read whole and sorted into what is
// sound, what is damaged, and a tail that may be an unfinished write.
type segment struct {
	path   string
	number uint32
	data   []byte

	spans     []span
	damage    []*store.DamageError
	lastFrame int // where the last sound frame starts; end if there is none
	end       int // where the tail starts
	sealed    bool
	fragments []store.Record // filled by records
}

// A span is a frame's body, or a damaged stretch that may hold some records.
type span struct {
	from, to int
	sound    bool
}

// parseSegment fails only for a newer format.
func parseSegment(path string, number uint32, data []byte) (*segment, error) {
	s := &segment{path: path, number: number, data: data, end: min(headerSize, len(data))}
	s.lastFrame = s.end
	h, err := parseHeader(path, data, segmentMagic)
	if damage, ok := errors.AsType[*store.DamageError](err); ok {
		s.damage = append(s.damage, damage)
	} else if err != nil {
		return nil, err
	} else if h.segment != number {
		s.damage = append(s.damage, damaged(path, 0, "the file holds another segment than its name says"))
	}
	for written := len(trimZeros(data)); s.end < written && !s.sealed; {
		if s.takeFrame() {
			continue
		}
		resume, torn := s.afterBadFrame(written)
		if torn {
			break
		}
		s.markDamaged(resume, "a frame fails its checksum")
	}
	return s, nil
}

func (s *segment) at(offset int) position { return position{s.number, uint32(offset)} }

func (s *segment) takeFrame() bool {
	kind, body, ok := parseFrame(s.data[s.end:], s.at(s.end))
	if !ok {
		return false
	}
	from := s.end + frameHeaderSize
	s.lastFrame, s.end, s.sealed = s.end, from+len(body), kind == sealFrame
	s.spans = append(s.spans, span{from, s.end, true})
	return true
}

// afterBadFrame finds where frames go on. A frame is begun only when the one
// before is synced, so any trace of a later one shows that this is no torn write.
func (s *segment) afterBadFrame(written int) (resume int, torn bool) {
	if size := frameSize(s.data[s.end:], s.at(s.end)); size > 0 {
		return s.end + size, s.end+size >= written
	}
	for offset := s.end + 1; offset < written; offset++ {
		if frameSize(s.data[offset:], s.at(offset)) > 0 {
			return offset, false
		}
	}
	return len(s.data), written-s.end <= frameHeaderSize+maxFrameBody
}

// markDamaged marks all from the end so far up to an offset as damaged.
func (s *segment) markDamaged(upTo int, reason string) {
	s.damage = append(s.damage, damaged(s.path, s.end, reason))
	s.spans = append(s.spans, span{from: s.end, to: upTo})
	s.end = upTo
}

// torn returns what an unfinished write has left after the last frame.
func (s *segment) torn() []byte {
	if s.sealed {
		return nil
	}
	return trimZeros(s.data[s.end:])
}

// firstDamage returns nil for a sound segment.
func (s *segment) firstDamage() error {
	if len(s.damage) == 0 {
		return nil
	}
	return s.damage[0]
}

// records visits every record that passes its own checksum, in damaged
// stretches too.
func (s *segment) records(visit func(linkedRecord) error) error {
	for _, span := range s.spans {
		for offset := span.from; offset < span.to; {
			r, size, ok := parseRecord(s.data[offset:span.to], s.at(offset))
			switch {
			case ok:
				if err := visit(r); err != nil {
					return err
				}
				offset += size
			case span.sound:
				return damaged(s.path, offset, "a record fails its checksum")
			default:
				if size > 0 && utf8.ValidString(r.Key) {
					s.fragments = append(s.fragments, r.Record)
				}
				offset++
			}
		}
	}
	return nil
}

func trimZeros(b []byte) []byte { return bytes.TrimRight(b, "\x00") }

func damaged(file string, offset int, reason string) *store.DamageError {
	return &store.DamageError{File: file, Offset: int64(offset), Reason: reason}
}
