package guest

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"net"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client"
)

func TestAccess(t *testing.T) {
	selfSigned := func(first string, ips []net.IP, names ...string) *client.Certificate {
		return &client.Certificate{Fingerprint: "F", X509: &x509.Certificate{Subject: pkix.Name{CommonName: first}, DNSNames: names, IPAddresses: ips}}
	}
	issued := &client.Certificate{Trusted: true, X509: &x509.Certificate{DNSNames: []string{"*.example.org", "games.example.org"}}}
	for _, c := range []struct {
		address     string
		certificate *client.Certificate
		flags       string
		local       bool
	}{
		{"localhost:2048", nil, "--server localhost:2048", true},
		{"den:2048", nil, "--server den:2048 --plaintext", false},
		{"localhost:7", selfSigned("den", nil, "den", "localhost"), "--server den:7 --fingerprint F", false},
		{"[::1]:7", selfSigned("2001:db8::1", []net.IP{net.ParseIP("2001:db8::1")}, "den"), "--server [2001:db8::1]:7 --fingerprint F", false},
		{"192.0.2.1:7", selfSigned("den", nil, "den"), "--server 192.0.2.1:7 --fingerprint F", false},
		{"localhost:7", selfSigned("localhost", nil, "localhost", "x; rm"), "--server localhost:7 --fingerprint F", true},
		{"127.0.0.1:7", selfSigned("localhost", nil, "localhost", "den"), "--server localhost:7 --fingerprint F", true},
		{"127.0.0.1:443", issued, "--server games.example.org:443", false},
	} {
		if got := accessAt([]string{c.address}, c.certificate); strings.Join(got.Flags, " ") != c.flags || got.Local != c.local {
			t.Errorf("%s: got %+v, want %s, local %v", c.address, got, c.flags, c.local)
		}
	}
}
