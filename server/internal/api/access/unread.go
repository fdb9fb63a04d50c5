package access

import "github.com/gamesd/gamesd/server/internal/model/refusal"

const maxUnreadMiB = 64

// Unread replies are counted for each callerAtAddress, since they outlast a token: those that a
// thief leaves must not shut the owner out after a reset.
type callerAtAddress struct{ caller, address string }

// Unread counts bytes of replies that the caller has yet to take, until release is called.
// They stay in memory even after their call has ended.
func (c *Controller) Unread(caller Caller, bytes int) (release func()) {
	key := callerAtAddress{caller.Key(), caller.address}
	c.unread.add(key, bytes)
	return func() { c.unread.add(key, -bytes) }
}

func (c *Controller) checkUnread(caller Caller) error {
	if c.unread.get(callerAtAddress{caller.Key(), caller.address}) > maxUnreadMiB<<20 {
		return refusal.LimitExceeded.Because("the limit is %d MiB of replies that you have not read: read them, or cancel their calls", maxUnreadMiB)
	}
	return nil
}
