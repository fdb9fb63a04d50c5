package access

import (
	"crypto/subtle"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// NeedsInvite reports whether registering needs a code.
func (c *Controller) NeedsInvite() bool { return c.config.InviteOnly || c.config.InviteCode != "" }

// AdmitRegistration counts one attempt to register; invited says that its code is an unused
// invite. Wrong codes count too, so that guessing is slow.
func (c *Controller) AdmitRegistration(caller Caller, code string, invited bool) error {
	switch {
	case c.NeedsInvite() && code == "":
		return refusal.InviteRequired.Because("registering here needs an invite code: ask whoever runs the server")
	case !c.registrations.allow(caller.address, 1):
		return refusal.LimitExceeded.Because("the limit is %d registrations an hour from one address: try again later", c.config.Limits.RegistrationsPerHour)
	case c.NeedsInvite() && !invited && subtle.ConstantTimeCompare([]byte(code), []byte(c.config.InviteCode)) == 0:
		return refusal.InviteRequired.Because("that is not this server's invite code, or it has been used, has been ended or has lapsed: ask whoever runs the server")
	}
	return c.RequireSpace()
}
