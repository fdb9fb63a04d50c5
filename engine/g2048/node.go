package g2048

// A node is the unit of search: a board pushed and evaluated in all directions.
type node struct {
	pushed [directions]board
	cost   [directions]cost
}

// expand fills in the node for a board. Most of a search's time is spent here.
// Pushing and evaluating both need the board's columns as rows, so they share
// the transposed boards.
func (s *searcher) expand(n *node, b board) {
	rows, columns := s.evaluator.rows, s.evaluator.columns
	left, right := s.slides.Sideways(b)
	n.pushed[Left], n.cost[Left] = left, rows.total(left)+columns.total(left.Transposed())
	n.pushed[Right], n.cost[Right] = right, rows.total(right)+columns.total(right.Transposed())

	upByColumn, downByColumn := s.slides.Sideways(b.Transposed())
	up, down := upByColumn.Transposed(), downByColumn.Transposed()
	n.pushed[Up], n.cost[Up] = up, rows.total(up)+columns.total(upByColumn)
	n.pushed[Down], n.cost[Down] = down, rows.total(down)+columns.total(downByColumn)
}

// setCanWin records whether a pass that adds the given number of 2s could reach
// the target. Most passes cannot, and then no node is checked for a win.
func (s *searcher) setCanWin(twos int) { s.canWin = s.sum+2*twos >= s.root.Target() }

// wins reports whether a push makes the target. Opposite pushes make the same
// tiles, so it checks only two of the four.
func (s *searcher) wins(n *node) bool {
	return s.canWin && (n.pushed[Left].Holds(s.root.target) || n.pushed[Up].Holds(s.root.target))
}
