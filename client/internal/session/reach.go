package session

import (
	"crypto/x509"
	"net"
	"net/netip"
	"strings"

	"github.com/gamesd/gamesd/client"
)

// A Reach is how another person gets to this session's server.
type Reach struct {
	// Flags are those that their gamecli needs.
	Flags []string
	// Local tells that the flags work only on this machine.
	Local bool
	// Secure tells that the server has a certificate, which is then what names it.
	Secure bool
	// Guess is the host in the flags, if only a self-signed certificate says
	// that this machine goes by that name.
	Guess string
}

// Reach says how to get to the server, to which the session is connected.
func (s *Session) Reach() Reach {
	if s.address == "" {
		return Reach{Flags: []string{"--data", s.Data}, Local: true}
	}
	reach := reachOf(s.address, s.client.Certificate())
	if s.InviteCode != "" {
		reach.Flags = append(reach.Flags, "--invite-code", s.InviteCode)
	}
	return reach
}

func reachOf(address string, certificate *client.Certificate) Reach {
	dialled, port, _ := net.SplitHostPort(address)
	host := dialled
	if certificate != nil && isLocal(host) {
		host = publicName(certificate.X509, host)
	}
	reach := Reach{Flags: []string{"--server", net.JoinHostPort(host, port)}, Local: isLocal(host), Secure: certificate != nil}
	switch {
	case certificate == nil && !reach.Local:
		reach.Flags = append(reach.Flags, "--plaintext")
	case certificate != nil && !certificate.Trusted:
		reach.Flags = append(reach.Flags, "--fingerprint", certificate.Fingerprint)
		if host != dialled && !reach.Local {
			reach.Guess = host
		}
	}
	return reach
}

// publicName returns the name by which a certificate's server wants to go: its
// common name, even a local one. If that cannot be dialled, it is the first name
// that means the same on another machine, or else the fallback.
func publicName(certificate *x509.Certificate, fallback string) string {
	if isLocal(certificate.Subject.CommonName) {
		return certificate.Subject.CommonName
	}
	names := append([]string{certificate.Subject.CommonName}, certificate.DNSNames...)
	for _, ip := range certificate.IPAddresses {
		names = append(names, ip.String())
	}
	for _, name := range names {
		_, err := client.ParseAddress(net.JoinHostPort(name, "1"))
		if name != "" && err == nil && !isLocal(name) && certificate.VerifyHostname(name) == nil {
			return name
		}
	}
	return fallback
}

func isLocal(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}
