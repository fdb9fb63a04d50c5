package contest

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/page"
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
