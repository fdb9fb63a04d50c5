package g2048

import "github.com/gamesd/gamesd/engine/g2048/internal/bitboard"

type (
	board = bitboard.Board
	row   = bitboard.Row
	rank  = bitboard.Rank
)

const (
	side    = bitboard.Side
	cells   = bitboard.Cells
	maxRank = bitboard.MaxRank
)
