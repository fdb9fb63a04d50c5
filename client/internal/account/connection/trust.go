package connection

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/profile"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// dialRemote connects to a server whose certificate is trusted by the system's
// roots, by --fingerprint, by a saved pin, or by the user, whose consent pins
// it.
func (c *Connection) dialRemote(ctx context.Context) (*client.Client, error) {
	switch {
	case c.settings.Plaintext:
		return client.Dial(ctx, c.Address(), client.WithPlaintext(), client.WithFingerprint(c.settings.Fingerprint))
	case c.settings.Fingerprint != "":
		dialled, err := client.Dial(ctx, c.Address(), client.WithFingerprint(c.settings.Fingerprint))
		if err == nil && dialled.Certificate() != nil { // on loopback there may be none
			// If this fails, the only cost is that a later run asks.
			_ = c.pin(dialled.Certificate())
		}
		return dialled, err
	}
	return client.Dial(ctx, c.Address(), client.WithTrust(func(presented *client.Certificate) error { return c.decideTrust(ctx, presented) }))
}

// decideTrust accepts or refuses a certificate that the system's roots do not
// trust.
func (c *Connection) decideTrust(ctx context.Context, presented *client.Certificate) error {
	saved, err := c.Saved()
	switch {
	case err != nil || saved.Fingerprint == presented.Fingerprint:
		return err
	case saved.Fingerprint != "":
		return c.changedCertificateError(presented, saved.Fingerprint)
	case c.Ask == nil:
		return status.Errorf(codes.Unavailable, "the certificate of %s is not known: if its operator confirms it, add --fingerprint %s", c.Address(), presented.Fingerprint)
	}
	answer, err := c.Ask(ctx, fmt.Sprintf(
		"No authority vouches for the certificate of %s. Its fingerprint is\n  %s\n"+
			"gamesd prints that when it starts. Trust it from now on? [y/N] ", c.Address(), presented.Fingerprint))
	if err != nil || !input.IsYes(answer) {
		return status.Errorf(codes.Unavailable, "not connected, as you did not trust the certificate of %s", c.Address())
	}
	return c.pin(presented)
}

func (c *Connection) changedCertificateError(presented *client.Certificate, trusted string) error {
	err := status.Errorf(codes.Unavailable, "the certificate of %s has changed, so someone may be posing as the server: it is %s, and you trusted %s",
		c.Address(), presented.Fingerprint, trusted)
	return failure.Suggest(err, "If its operator confirms the new one, run:", "forget", c.Address())
}

// CertificateChange returns an error that tells the user what to do, if the
// cause of err is that the server's certificate has changed since it
// was dialled. Otherwise it returns nil.
func (c *Connection) CertificateChange(err error) error {
	refused, ok := errors.AsType[*client.CertificateError](err)
	switch {
	case !ok || c.client == nil:
		return nil
	case refused.Want != "":
		return c.changedCertificateError(refused.Certificate, refused.Want)
	}
	c.disconnect() // there is no pin to forget, so the next connection asks
	return status.Errorf(codes.Unavailable, "%v. Then give your command again", refused)
}

// pin saves a certificate's fingerprint, unless one is saved already: only
// Forget removes a pin.
func (c *Connection) pin(trusted *client.Certificate) error {
	if saved, err := c.Saved(); err != nil || saved.Fingerprint != "" {
		return err
	}
	return c.Update(func(saved *profile.Server) { saved.Fingerprint = trusted.Fingerprint })
}

// Forget removes a server's pinned certificate, and tells whether there was one.
// For the connection's own server it drops --fingerprint too. The tokens stay,
// since they cannot be recovered.
func (c *Connection) Forget(addresses []string) (pinned bool, err error) {
	key := entryKey(c.profile, addresses)
	if c.hasAny(addresses) {
		key = c.key
		c.settings.Fingerprint = ""
		c.disconnect()
	}
	if saved, err := c.profile.Server(key); err != nil || saved.Fingerprint == "" {
		return false, err
	}
	return true, c.profile.Update(key, func(saved *profile.Server) { saved.Fingerprint = "" })
}

// PinnedServers returns the addresses that have a pinned certificate, in order.
func (c *Connection) PinnedServers() ([]string, error) {
	all, err := c.profile.Servers()
	maps.DeleteFunc(all, func(_ string, saved profile.Server) bool { return saved.Fingerprint == "" })
	return slices.Sorted(maps.Keys(all)), err
}
