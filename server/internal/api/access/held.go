package access

import (
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// maxHeldEvents is about 100 MB of matches.
const maxHeldEvents = 400_000

type heldMatch struct {
	caller string
	id     match.ID
}

// Hold counts a match that a call keeps in memory, until release is called. A match that
// several of the caller's calls keep counts once.
func (c *Controller) Hold(caller Caller, id match.ID, events int) (release func(), err error) {
	if c.config.Limits.Streams == 0 {
		return func() {}, nil
	}
	key := heldMatch{caller.Key(), id}
	c.mu.Lock()
	defer c.mu.Unlock()
	held := c.held[key]
	if held == nil {
		release, ok := c.heldEvents.take(key.caller, events, maxHeldEvents)
		if !ok {
			return nil, refusal.LimitExceeded.Because("the limit is %d events in the long matches that you watch or analyze at once: let a call end first", maxHeldEvents)
		}
		held = &hold{release: release}
		c.held[key] = held
	}
	held.calls++
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if held.calls--; held.calls == 0 {
			held.release()
			delete(c.held, key)
		}
	}, nil
}

type hold struct {
	calls   int
	release func()
}
