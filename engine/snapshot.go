package engine

// A snapshot is an element of the immutable list of positions that a [Line] keeps,
// newest first. Line.Back replays moves from the nearest.
//
// The list thins out with age. A position whose number is an odd multiple of 2^k
// stays for 2·2^k moves, so there is at most one for each k. To need it again after
// that takes as many undos, which pay for its replay. So any sequence of moves and
// undos replays only a few moves for each, wherever in the game it happens.
type snapshot struct {
	position Position
	number   int // of the moves before it
	previous *snapshot
}

// push returns the list after one more move. Positions whose numbers are multiples
// of interval, a power of two, stay for good.
func (s *snapshot) push(position Position, interval int) *snapshot {
	number := s.number + 1
	if step := number & -number; step < interval && number > 2*step {
		s = s.without(number - 2*step)
	}
	return &snapshot{position, number, s}
}

// without returns the list without the position that has the given number.
func (s *snapshot) without(number int) *snapshot {
	switch {
	case s.number < number:
		return s
	case s.number == number:
		return s.previous
	}
	return &snapshot{s.position, s.number, s.previous.without(number)}
}
