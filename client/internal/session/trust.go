package session

import (
	"context"
	"fmt"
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
		return status.Errorf(codes.Unavailable, "the certificate of %s has changed, so someone may be posing as the server: it is %s, and you trusted %s. "+
			"If its operator confirms the new one, run: gamecli forget %[1]s", s.address, shown.Fingerprint, known.Fingerprint)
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
// The tokens stay, since nothing could bring them back.
func (s *Session) Forget(address string) (pinned bool, err error) {
	key := profileKey(address)
	if known, err := s.profile.Server(key); err != nil || known.Fingerprint == "" {
		return false, err
	}
	if key == s.key && s.client != nil {
		s.client.Close()
		s.client, s.player = nil, nil
	}
	return true, s.profile.Update(key, func(known *profile.Server) { known.Fingerprint = "" })
}

// Is tells whether address names this session's server.
func (s *Session) Is(address string) bool {
	address, err := client.ParseAddress(address)
	return err == nil && profileKey(address) == s.key
}
