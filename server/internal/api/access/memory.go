package access

import (
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

const (
	// maxHeldEvents is about 100 MB of matches.
	maxHeldEvents = 400_000
	maxUnreadMiB  = 64
)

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

// A source is a caller at one address. Unread replies are counted for each, since they
// outlast a token: those that a thief leaves must not shut the owner out after a reset.
type source struct{ caller, address string }

// Unread counts bytes of replies that the caller has yet to take, until release is called.
// They stay in memory even after their call has ended.
func (c *Controller) Unread(caller Caller, bytes int) (release func()) {
	key := source{caller.Key(), caller.address}
	c.unread.add(key, bytes)
	return func() { c.unread.add(key, -bytes) }
}

func (c *Controller) checkUnread(caller Caller) error {
	if c.unread.get(source{caller.Key(), caller.address}) > maxUnreadMiB<<20 {
		return refusal.LimitExceeded.Because("the limit is %d MiB of replies that you have not read: read them, or cancel their calls", maxUnreadMiB)
	}
	return nil
}
