package access

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// reservedShare of a player's storage is kept from their matches among machines.
const reservedShare = 0.25

// AdmitStorage counts so many bytes of something new against a player's storage, or refuses it.
func (c *Controller) AdmitStorage(player string, bytes int) error {
	if err := c.RequireSpace(); err != nil {
		return err
	}
	if !c.storage.allow(player, bytes) {
		return refusal.LimitExceeded.Because("the limit is %d MiB an hour of matches, moves and saves for each player: try again in %v",
			c.config.Limits.StorageMiBPerHour, c.storage.delay(player, bytes))
	}
	return nil
}

// ChargeStorage counts bytes that have been stored for a player, even past the limit.
func (c *Controller) ChargeStorage(player string, bytes int) { c.storage.borrow(player, bytes) }

// AwaitStorage returns once the player is within the limit. It comes before a move, which is never refused.
func (c *Controller) AwaitStorage(ctx context.Context, player string) error {
	return c.storage.awaitShare(ctx, player, 0)
}

// AwaitSpareStorage comes before a move in a player's match among machines. It leaves them enough to play themselves.
func (c *Controller) AwaitSpareStorage(ctx context.Context, player string) error {
	return c.storage.awaitShare(ctx, player, reservedShare)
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

// changesPerDevice is what a new device counts as, since each record of a player repeats all their devices.
const changesPerDevice = 20

// AdmitDevice counts a player's new device among the changes to their account.
func (c *Controller) AdmitDevice(player string) error {
	if !c.accountChanges.allow(player, changesPerDevice) {
		return refusal.LimitExceeded.Because("the limit is %d new devices and sign-in links an hour: try again in a minute", accountChangesPerHour/changesPerDevice)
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
