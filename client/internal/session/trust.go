package session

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
	"github.com/gamesd/gamesd/client/internal/profile"
)

// dialRemote connects to a server that is trusted: by the system's roots, by
// --fingerprint, by its pin, or by the person's word, which pins it.
func (s *Session) dialRemote(ctx context.Context) (*client.Client, error) {
	switch {
	case s.Plaintext:
		return client.Dial(ctx, s.address, client.WithPlaintext(), client.WithFingerprint(s.Fingerprint))
	case s.Fingerprint != "":
		c, err := client.Dial(ctx, s.address, client.WithFingerprint(s.Fingerprint))
		if err == nil && c.Certificate() != nil { // on loopback there may be none
			// Without the pin, the next run would only ask.
			_ = s.pin(c.Certificate())
		}
		return c, err
	}
	return client.Dial(ctx, s.address, client.WithTrust(func(shown *client.Certificate) error { return s.judge(ctx, shown) }))
}

// judge decides on a certificate that the system's roots do not trust.
func (s *Session) judge(ctx context.Context, shown *client.Certificate) error {
	known, err := s.profile.Server(s.key)
	switch {
	case err != nil || known.Fingerprint == shown.Fingerprint:
		return err
	case known.Fingerprint != "":
		return s.changed(shown, known.Fingerprint)
	case s.Ask == nil:
		return status.Errorf(codes.Unavailable, "the certificate of %s is not known: if its operator confirms it, add --fingerprint %s", s.address, shown.Fingerprint)
	}
	answer, err := s.Ask(ctx, fmt.Sprintf(
		"No authority vouches for the certificate of %s. Its fingerprint is\n  %s\n"+
			"gamesd prints that when it starts. Trust it from now on? [y/N] ", s.address, shown.Fingerprint))
	if err != nil || !Yes(answer) {
		return status.Errorf(codes.Unavailable, "not connected, as you did not trust the certificate of %s", s.address)
	}
	return s.pin(shown)
}

func (s *Session) changed(shown *client.Certificate, trusted string) error {
	return status.Errorf(codes.Unavailable, "the certificate of %s has changed, so someone may be posing as the server: it is %s, and you trusted %s. "+
		"If its operator confirms the new one, run: gamecli forget %[1]s", s.address, shown.Fingerprint, trusted)
}

// Distrust returns the error, with its remedy, for a certificate that has changed
// since the session connected. It is nil if err has another cause.
func (s *Session) Distrust(err error) error {
	refused, ok := errors.AsType[*client.CertificateError](err)
	switch {
	case !ok || s.client == nil:
		return nil
	case refused.Want != "":
		return s.changed(refused.Certificate, refused.Want)
	}
	s.disconnect() // there is no pin to forget, so the next connection asks
	return status.Errorf(codes.Unavailable, "%v. Then type resume, or your command again", refused)
}

func (s *Session) disconnect() {
	if s.client != nil {
		s.client.Close()
		s.client, s.player = nil, nil
	}
}

// Yes tells whether an answer agrees.
func Yes(answer string) bool {
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}

// pin remembers a certificate, unless another is pinned: only Forget lifts that.
func (s *Session) pin(trusted *client.Certificate) error {
	if known, err := s.profile.Server(s.key); err != nil || known.Fingerprint != "" {
		return err
	}
	return s.profile.Update(s.key, func(known *profile.Server) { known.Fingerprint = trusted.Fingerprint })
}

// Forget drops a server's pinned certificate, and tells whether there was one.
// For this session's server it drops --fingerprint too. The tokens stay, since
// nothing could bring them back.
func (s *Session) Forget(address string) (pinned bool, err error) {
	key := profileKey(address)
	if key == s.key {
		s.disconnect()
		s.Fingerprint = ""
	}
	if known, err := s.profile.Server(key); err != nil || known.Fingerprint == "" {
		return false, err
	}
	return true, s.profile.Update(key, func(known *profile.Server) { known.Fingerprint = "" })
}

// Pinned returns the addresses that have a pinned certificate, in order.
func (s *Session) Pinned() ([]string, error) {
	all, err := s.profile.Servers()
	maps.DeleteFunc(all, func(_ string, known profile.Server) bool { return known.Fingerprint == "" })
	return slices.Sorted(maps.Keys(all)), err
}

// Is tells whether address names this session's server.
func (s *Session) Is(address string) bool {
	address, err := client.ParseAddress(address)
	return err == nil && profileKey(address) == s.key
}
