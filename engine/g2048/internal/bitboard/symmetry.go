package bitboard

import "math/bits"

// Transposed returns the board with its columns as rows.
func (b Board) Transposed() Board {
	t := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= t ^ t<<12
	t = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ t ^ t<<24
}

// A Symmetry is one of the ways to turn or mirror a board, from 0, which leaves it
// as it is, to Symmetries-1.
type Symmetry uint8

const (
	mirrorRows Symmetry = 1 << iota
	mirrorColumns
	transpose

	// Symmetries is how many there are.
	Symmetries
)

// Apply returns the board turned or mirrored.
func (s Symmetry) Apply(b Board) Board {
	if s&mirrorRows != 0 {
		b = b>>4&0x0f0f_0f0f_0f0f_0f0f | b<<4&0xf0f0_f0f0_f0f0_f0f0
		b = b>>8&0x00ff_00ff_00ff_00ff | b<<8&0xff00_ff00_ff00_ff00
	}
	if s&mirrorColumns != 0 {
		b = Board(bits.RotateLeft64(uint64(b>>16&0x0000_ffff_0000_ffff|b<<16&0xffff_0000_ffff_0000), 32))
	}
	if s&transpose != 0 {
		b = b.Transposed()
	}
	return b
}
