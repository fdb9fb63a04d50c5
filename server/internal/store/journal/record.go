package journal

import (
	"encoding/binary"
	"math"

	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	checksumSize = 4
	// maxRecordHeader bounds all that comes before a record's data.
	maxRecordHeader = checksumSize + 1 + store.MaxKeySize + 4*binary.MaxVarintLen64
)

// A linkedRecord is a record as it is stored. It points back to its key's previous
// one, so that memory need hold only the position of the newest.
type linkedRecord struct {
	store.Record
	at, previous position
}

// appendRecord leaves the checksum blank: it depends on where the record lands.
func appendRecord(b []byte, r store.Record, previous position) []byte {
	b = append(b, 0, 0, 0, 0, byte(len(r.Key)))
	b = append(b, r.Key...)
	b = binary.AppendUvarint(b, r.Version)
	b = binary.AppendUvarint(b, uint64(previous.segment))
	b = binary.AppendUvarint(b, uint64(previous.offset))
	b = binary.AppendUvarint(b, uint64(len(r.Data)))
	return append(b, r.Data...)
}

func finishRecord(record []byte, at position) {
	le.PutUint32(record, at.checksum(record[checksumSize:]))
}

// parseRecord returns the record at the start of b, whose Data aliases b, and
// its size. If only the data is cut short or the checksum fails, the size, key
// and version are what the bytes claim.
func parseRecord(b []byte, at position) (r linkedRecord, size int, ok bool) {
	const keyStart = checksumSize + 1
	if len(b) < keyStart || b[checksumSize] == 0 {
		return linkedRecord{}, 0, false
	}
	keyEnd := keyStart + int(b[checksumSize])
	dataStart := keyEnd
	var fields [4]uint64
	for i := range fields {
		value, n := binary.Uvarint(b[min(dataStart, len(b)):])
		if n <= 0 {
			return linkedRecord{}, 0, false
		}
		fields[i], dataStart = value, dataStart+n
	}
	version, segment, offset, length := fields[0], fields[1], fields[2], fields[3]
	if version == 0 || (version == 1) != (segment == 0) ||
		segment > uint64(at.segment) || offset > math.MaxUint32 || length > store.MaxDataSize {
		return linkedRecord{}, 0, false
	}
	size = dataStart + int(length)
	r = linkedRecord{store.Record{Key: string(b[keyStart:keyEnd]), Version: version}, at, position{uint32(segment), uint32(offset)}}
	if size > len(b) || le.Uint32(b) != at.checksum(b[checksumSize:size]) {
		return r, size, false
	}
	r.Data = b[dataStart:size:size]
	return r, size, true
}

// A frameBuilder collects the records of one frame.
type frameBuilder struct {
	frame   []byte
	records []recordSpan
}

// A recordSpan says where a record lies in its frame.
type recordSpan struct {
	key              string
	version          uint64
	start, data, end int
}

func newFrameBuilder() *frameBuilder {
	return &frameBuilder{frame: make([]byte, frameHeaderSize, 1<<10)}
}

func (d *frameBuilder) reset() { d.frame, d.records = d.frame[:frameHeaderSize], d.records[:0] }

func (d *frameBuilder) hasRoom(data []byte) bool {
	return len(d.frame)-frameHeaderSize+maxRecordHeader+len(data) <= maxFrameBody
}

// add puts a record after the key's newest.
func (d *frameBuilder) add(key string, newest head, data []byte) {
	start, version := len(d.frame), newest.version+1
	d.frame = appendRecord(d.frame, store.Record{Key: key, Version: version, Data: data}, newest.at)
	d.records = append(d.records, recordSpan{key, version, start, len(d.frame) - len(data), len(d.frame)})
}

// finish returns the frame as it must be written at the given position.
func (d *frameBuilder) finish(at position) []byte {
	for _, r := range d.records {
		finishRecord(d.frame[r.start:r.end], at.plus(r.start))
	}
	return finishFrame(d.frame, dataFrame, at)
}
