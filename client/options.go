package client

import (
	"context"
	"net"
)

// An Option changes how [Dial] connects.
type Option func(*settings)

type settings struct {
	token       string
	plaintext   bool
	fingerprint string
	trust       func(*Certificate) error
	dial        func(context.Context) (net.Conn, error)
	isLoopback  func(host string) bool
}

// WithToken sets the token of a player who has registered.
func WithToken(token string) Option {
	return func(s *settings) { s.token = token }
}

// WithPlaintext turns TLS off. The network can then read the token.
func WithPlaintext() Option {
	return func(s *settings) { s.plaintext = true }
}

// WithFingerprint trusts only the certificate with this fingerprint, as gamesd
// prints it. Letter case, colons and the prefix "sha256:" do not matter. An empty
// fingerprint changes nothing. A server on loopback may still speak plaintext.
func WithFingerprint(fingerprint string) Option {
	return func(s *settings) { s.fingerprint = fingerprint }
}

// WithTrust lets decide judge a certificate that the system's roots do not
// trust, when there is no fingerprint. If it returns nil, the client trusts that
// certificate alone from then on; otherwise [Dial] returns its error.
//
// Only Dial calls it, at most once, with no connection open and no deadline, so
// it may ask a person.
func WithTrust(decide func(*Certificate) error) Option {
	return func(s *settings) { s.trust = decide }
}

// WithDialer makes every connection with dial and speaks plaintext on it, as to
// an embedded server. The address given to [Dial] is then only a name for
// messages. Calls fail with an error from dial at once, word for word; an open
// session waits until dial works again. dial must bound its own wait for a server.
func WithDialer(dial func(context.Context) (net.Conn, error)) Option {
	return func(s *settings) { s.dial = dial }
}
