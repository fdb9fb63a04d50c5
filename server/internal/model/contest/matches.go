package contest

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/page"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Matches returns a page of the finished matches, and the token of the next. Those under way
// have no lasting place in the list, so they all follow on the last page.
func (c *Contest) Matches(size int, token string) (_ []*stored.ContestGame, next string, err error) {
	if size, err = page.Size(size); err != nil {
		return nil, "", err
	}
	from, err := page.Index(token, 0)
	if err != nil {
		return nil, "", err
	}
	rest := c.Finished[min(from, len(c.Finished)):]
	if len(rest) > size {
		return rest[:size], page.Token(from + size), nil
	}
	return slices.Concat(rest, c.Live), "", nil
}

// RequireVisible fails if one of the contest's matches would show the viewer the luck that all
// entrants share. An organiser who has entered is a rival like any other.
func (c *Contest) RequireVisible(m match.Summary, viewer string) error {
	impartial := c.Organises(viewer) && !c.HasEntrant(viewer)
	if !c.Solo() || c.Over || impartial || m.SeatOf(viewer) != 0 {
		return nil
	}
	return refusal.MatchHidden.Because("match %s is hidden until contest %s is over, since all its entrants get the same luck", m.ID, c.ID)
}
