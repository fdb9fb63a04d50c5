package match

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/page"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// maxPageNotation bounds a page of large boards, in bytes of their notation.
const maxPageNotation = 256 << 10

// History returns a page of the lines that the match has passed through, starting with the
// one of first moves.
func (m *Match) History(first, pageSize int) ([]engine.Line, error) {
	if err := m.RequireVisibleDeal(); err != nil {
		return nil, err
	}
	if first < 0 || first > m.Line.Len() {
		return nil, refusal.InvalidRequest.Because("match %s has %s, so there is no position after %d: give 0 to %d",
			m.ID, phrase.Plural(m.Line.Len(), "move", "moves"), first, m.Line.Len())
	}
	size, err := page.Size(pageSize)
	if err != nil {
		return nil, err
	}
	size = min(size, 1+m.Line.Len()-first, max(1, maxPageNotation/len(m.Line.Start().String())))
	lines := make([]engine.Line, size)
	lines[size-1] = m.Line.Back(m.Line.Len() - (first + size - 1))
	for i := size - 1; i > 0; i-- {
		lines[i-1] = lines[i].Back(1)
	}
	return lines, nil
}
