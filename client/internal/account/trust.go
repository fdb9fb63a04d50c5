package account

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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
func (a *Account) dialRemote(ctx context.Context) (*client.Client, error) {
	switch {
	case a.settings.Plaintext:
		return client.Dial(ctx, a.address, client.WithPlaintext(), client.WithFingerprint(a.settings.Fingerprint))
	case a.settings.Fingerprint != "":
		c, err := client.Dial(ctx, a.address, client.WithFingerprint(a.settings.Fingerprint))
		if err == nil && c.Certificate() != nil { // on loopback there may be none
			// If this fails, the only cost is that a later run asks.
			_ = a.pin(c.Certificate())
		}
		return c, err
	}
	return client.Dial(ctx, a.address, client.WithTrust(func(presented *client.Certificate) error { return a.decideTrust(ctx, presented) }))
}

// decideTrust accepts or refuses a certificate that the system's roots do not
// trust.
func (a *Account) decideTrust(ctx context.Context, presented *client.Certificate) error {
	saved, err := a.profile.Server(a.serverKey)
	switch {
	case err != nil || saved.Fingerprint == presented.Fingerprint:
		return err
	case saved.Fingerprint != "":
		return a.changedCertificateError(presented, saved.Fingerprint)
	case a.ask == nil:
		return status.Errorf(codes.Unavailable, "the certificate of %s is not known: if its operator confirms it, add --fingerprint %s", a.address, presented.Fingerprint)
	}
	answer, err := a.ask(ctx, fmt.Sprintf(
		"No authority vouches for the certificate of %s. Its fingerprint is\n  %s\n"+
			"gamesd prints that when it starts. Trust it from now on? [y/N] ", a.address, presented.Fingerprint))
	if err != nil || !input.IsYes(answer) {
		return status.Errorf(codes.Unavailable, "not connected, as you did not trust the certificate of %s", a.address)
	}
	return a.pin(presented)
}

func (a *Account) changedCertificateError(presented *client.Certificate, trusted string) error {
	err := status.Errorf(codes.Unavailable, "the certificate of %s has changed, so someone may be posing as the server: it is %s, and you trusted %s",
		a.address, presented.Fingerprint, trusted)
	return failure.Suggest(err, "If its operator confirms the new one, run:", "forget", a.address)
}

// CertificateChange returns an error that tells the user what to do, if the
// cause of err is that the server's certificate has changed since the account
// connected. Otherwise it returns nil.
func (a *Account) CertificateChange(err error) error {
	refused, ok := errors.AsType[*client.CertificateError](err)
	switch {
	case !ok || a.client == nil:
		return nil
	case refused.Want != "":
		return a.changedCertificateError(refused.Certificate, refused.Want)
	}
	a.disconnect() // there is no pin to forget, so the next connection asks
	return status.Errorf(codes.Unavailable, "%v. Then give your command again", refused)
}

func (a *Account) disconnect() {
	if a.client != nil {
		a.client.Close()
		a.client, a.player = nil, nil
	}
}

// pin saves a certificate's fingerprint, unless one is saved already: only
// Forget removes a pin.
func (a *Account) pin(trusted *client.Certificate) error {
	if saved, err := a.profile.Server(a.serverKey); err != nil || saved.Fingerprint != "" {
		return err
	}
	return a.profile.Update(a.serverKey, func(saved *profile.Server) { saved.Fingerprint = trusted.Fingerprint })
}

// Forget removes a server's pinned certificate, and tells whether there was one.
// For the account's own server it drops --fingerprint too. The tokens stay,
// since they cannot be recovered.
func (a *Account) Forget(address string) (pinned bool, err error) {
	key := sharedKey(a.profile, strings.Split(address, ","))
	if a.IsServer(address) {
		key = a.serverKey
		a.disconnect()
		a.settings.Fingerprint = ""
	}
	if saved, err := a.profile.Server(key); err != nil || saved.Fingerprint == "" {
		return false, err
	}
	return true, a.profile.Update(key, func(saved *profile.Server) { saved.Fingerprint = "" })
}

// PinnedServers returns the addresses that have a pinned certificate, in order.
func (a *Account) PinnedServers() ([]string, error) {
	all, err := a.profile.Servers()
	maps.DeleteFunc(all, func(_ string, saved profile.Server) bool { return saved.Fingerprint == "" })
	return slices.Sorted(maps.Keys(all)), err
}

// IsServer tells whether an address, or any in a list, names one of the account's servers.
func (a *Account) IsServer(list string) bool {
	addresses, _ := client.ParseAddresses(list) // a malformed one names none
	own := profileKeys(strings.Split(a.address, ","))
	return slices.ContainsFunc(profileKeys(addresses), func(key string) bool { return slices.Contains(own, key) })
}
