package client_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// trustedRoot is the one certificate among the system's roots while the tests run.
var trustedRoot = selfSigned()

func TestMain(m *testing.M) {
	roots := must(os.CreateTemp("", "roots"))
	if err := errors.Join(
		pem.Encode(roots, &pem.Block{Type: "CERTIFICATE", Bytes: trustedRoot.Certificate[0]}),
		roots.Close(),
		os.Setenv("SSL_CERT_FILE", roots.Name()),
		os.Setenv("SSL_CERT_DIR", roots.Name()),
	); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m, goleak.Cleanup(func(code int) {
		os.Remove(roots.Name())
		os.Exit(code)
	}))
}

// selfSigned makes a certificate for 127.0.0.1, and not for localhost.
func selfSigned() *tls.Certificate {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	der := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}
}

func fingerprint(certificate *tls.Certificate) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256(certificate.Certificate[0]))
}

func wantRefused(t *testing.T, err error, shown *tls.Certificate, want string) {
	t.Helper()
	refused, ok := errors.AsType[*client.CertificateError](err)
	if !ok || refused.Certificate.Fingerprint != fingerprint(shown) || refused.Want != want || !strings.Contains(err.Error(), fingerprint(shown)) {
		t.Errorf("got %v, want a refusal of %s for %q", err, fingerprint(shown), want)
	}
}

func failIfAsked(t *testing.T) client.Option {
	return client.WithTrust(func(*client.Certificate) error {
		t.Error("asked about a certificate")
		return nil
	})
}

func TestAFingerprintPinsOneCertificate(t *testing.T) {
	certificate := selfSigned()
	srv := newTestServer(t, certificate)
	sum := sha256.Sum256(certificate.Certificate[0])
	for _, form := range []string{
		fingerprint(certificate),
		strings.ToUpper(fingerprint(certificate)),
		fmt.Sprintf(" %x\n", sum),
		strings.ReplaceAll(fmt.Sprintf("% X", sum), " ", ":"),
	} {
		must(client.DialRemote(t.Context(), srv.address, client.WithFingerprint(form))).Close()
	}

	// A pin holds against another certificate, on loopback too, and beyond it against none.
	other := fingerprint(selfSigned())
	_, err := client.Dial(t.Context(), srv.address, client.WithFingerprint(other), failIfAsked(t))
	wantRefused(t, err, certificate, other)
	srv.stop()
	srv.start(nil)
	for words, options := range map[string][]client.Option{
		"does not answer in TLS": {client.WithFingerprint(other)},
		"is not a fingerprint":   {client.WithFingerprint(other[:40])},
		"one or the other":       {client.WithFingerprint(other), client.WithPlaintext()},
	} {
		if _, err := client.DialRemote(t.Context(), srv.address, options...); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestAnUnknownCertificateIsAskedAboutOnce(t *testing.T) {
	certificate := selfSigned()
	srv := newTestServer(t, certificate)
	_, err := client.Dial(t.Context(), srv.address)
	wantRefused(t, err, certificate, "")

	declined := errors.New("declined")
	if _, err := client.DialRemote(t.Context(), srv.address, client.WithTrust(func(*client.Certificate) error { return declined })); !errors.Is(err, declined) {
		t.Errorf("got %v", err)
	}

	var asked []string
	c := must(client.DialRemote(t.Context(), srv.address, client.WithTrust(func(shown *client.Certificate) error {
		asked = append(asked, shown.Fingerprint)
		// No connection waits on the answer: it outlasts even a restart.
		srv.stop()
		srv.start(certificate)
		return nil
	})))
	defer c.Close()
	must(c.Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{}))

	changed := selfSigned()
	srv.stop()
	srv.start(changed)
	_, err = c.Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{})
	wantRefused(t, err, changed, fingerprint(certificate))
	if len(asked) != 1 || asked[0] != fingerprint(certificate) {
		t.Errorf("asked about %q", asked)
	}
}

func TestSystemRootsAreTrustedForTheHostsNamed(t *testing.T) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		t.Skip("a test cannot set the roots here")
	}
	srv := newTestServer(t, trustedRoot)
	c := must(client.DialRemote(t.Context(), srv.address, failIfAsked(t)))
	defer c.Close()
	if got := c.Certificate(); !got.Trusted || got.Fingerprint != fingerprint(trustedRoot) {
		t.Errorf("got %+v", got)
	}

	otherName := strings.Replace(srv.address, "127.0.0.1", "localhost", 1)
	_, err := client.DialRemote(t.Context(), otherName)
	wantRefused(t, err, trustedRoot, "")
	if !player(t, otherName, "ana").Certificate().Trusted {
		t.Error("on loopback the name should not matter")
	}
}

func FuzzParseFingerprint(f *testing.F) {
	f.Add(fingerprint(trustedRoot))
	f.Add("SHA256:" + strings.Repeat("AB:", 31) + "AB")
	f.Fuzz(func(t *testing.T, text string) {
		if parsed, err := client.ParseFingerprint(text); err == nil {
			if again, _ := client.ParseFingerprint(parsed); again != parsed || len(parsed) != len(fingerprint(trustedRoot)) {
				t.Errorf("%q became %q, and then %q", text, parsed, again)
			}
		}
	})
}
