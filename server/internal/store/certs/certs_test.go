package certs

import (
	"crypto/tls"
	"crypto/x509"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

var quiet = slog.New(slog.DiscardHandler)

func selfSigned(t *testing.T, dir string, names ...string) *tls.Certificate {
	t.Helper()
	cert, err := SelfSigned(t.Context(), Dir{FS: disk.OS, DataDir: dir}, names, quiet)
	if err != nil {
		t.Fatal(err)
	}
	return cert
}

func TestASelfSignedCertificateIsKeptUntilANameIsAdded(t *testing.T) {
	dir := t.TempDir()
	first := selfSigned(t, dir, "games.example", "192.0.2.7")
	if again := selfSigned(t, dir); Fingerprint(again) != Fingerprint(first) {
		t.Error("a restart changed the certificate")
	}
	renamed := selfSigned(t, dir, "other.example")
	if name := renamed.Leaf.Subject.CommonName; name != "other.example" {
		t.Errorf("the subject is %s", name)
	}
	roots := x509.NewCertPool()
	roots.AddCert(renamed.Leaf)
	for _, name := range []string{"other.example", "games.example", "192.0.2.7", "localhost", "127.0.0.1"} {
		if _, err := renamed.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: name}); err != nil {
			t.Error(err)
		}
	}
}

func TestANameWithAPortIsRefused(t *testing.T) {
	if err := CheckNames([]string{"games.example:2048"}); err == nil || !strings.Contains(err.Error(), "without a port") {
		t.Errorf("got %v", err)
	}
}

func TestARenewedCertificateIsServedOnceBothFilesAreThere(t *testing.T) {
	live, fresh := t.TempDir(), t.TempDir()
	old, renewed := selfSigned(t, live), selfSigned(t, fresh)
	r, err := NewReloader(filepath.Join(live, datadir.TLSDir, "cert.pem"), filepath.Join(live, datadir.TLSDir, "key.pem"), quiet)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		file string
		want *tls.Certificate
	}{{"cert.pem", old}, {"key.pem", renewed}} {
		if err := os.Rename(filepath.Join(fresh, datadir.TLSDir, step.file), filepath.Join(live, datadir.TLSDir, step.file)); err != nil {
			t.Fatal(err)
		}
		if Fingerprint(r.Certificate()) != Fingerprint(step.want) {
			t.Errorf("after %s was renewed, the wrong certificate is served", step.file)
		}
	}
}
