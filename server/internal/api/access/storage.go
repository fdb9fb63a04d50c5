package access

import "github.com/gamesd/gamesd/server/internal/model/refusal"

// AdmitStorage counts the first record of a player's new match, or what they add to a contest.
func (c *Controller) AdmitStorage(player string, bytes int) error {
	if err := c.RequireSpace(); err != nil {
		return err
	}
	if !c.storage.allow(player, bytes) {
		return refusal.LimitExceeded.Because("the limit is %d MiB an hour of new and imported matches for each player: try again in %v",
			c.config.Limits.StorageMiBPerHour, c.storage.delay(player, bytes))
	}
	return nil
}

// accountChangesPerHour is under a megabyte of records.
const accountChangesPerHour = 5000

// AdmitAccountChange counts a player's new token, block or unblock.
func (c *Controller) AdmitAccountChange(player string) error {
	if !c.accountChanges.allow(player, 1) {
		return refusal.LimitExceeded.Because("the limit is %d new tokens, blocks and unblocks an hour: try again later", accountChangesPerHour)
	}
	return nil
}

// RequireSpace refuses anything new while the disk is nearly full, so that the matches under
// way can finish.
func (c *Controller) RequireSpace() error {
	if c.config.DiskNearlyFull() {
		return refusal.LimitExceeded.Because("the server's disk is nearly full, and what is left is kept for the matches under way: tell its operator")
	}
	return nil
}
