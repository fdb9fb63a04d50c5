package disk

// Space is the size of a file system, in bytes.
type Space struct {
	Free  uint64 // that an ordinary user may fill
	Total uint64
}

// maxReserve is room for some five million moves.
const maxReserve = 256 << 20

// NearlyFull reports whether what is left should be kept for the matches under way:
// 256 MiB, or a tenth of a small disk.
func (s Space) NearlyFull() bool { return s.Free < min(maxReserve, s.Total/10) }
