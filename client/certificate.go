package client

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/retry"
)

const fingerprintPrefix = "sha256:"

// A Certificate is what a server showed in the TLS handshake.
type Certificate struct {
	X509 *x509.Certificate
	// Fingerprint is "sha256:" and the hash of the certificate's DER, in lower-case hex.
	Fingerprint string
	// Trusted tells whether it verifies against the system's roots: for the host
	// that was dialled or, on loopback, for the hosts that it names.
	Trusted bool
}

// A CertificateError says that a server's certificate was refused.
type CertificateError struct {
	Address     string
	Certificate *Certificate
	// Want is the fingerprint that was expected, or empty if the roots refused it.
	Want string

	verifyErr error
}

func (e *CertificateError) Error() string {
	if e.Want != "" {
		return fmt.Sprintf("the certificate of %s is not the one expected: its fingerprint is %s, not %s",
			e.Address, e.Certificate.Fingerprint, e.Want)
	}
	return fmt.Sprintf("the certificate of %s is not trusted (%v): check with its operator that its fingerprint is %s",
		e.Address, e.verifyErr, e.Certificate.Fingerprint)
}

// Is marks the error as one after which no call or stream is tried again.
func (*CertificateError) Is(target error) bool { return target == retry.ErrPermanent }

// verifyChain describes the leaf of a chain, and checks it against the system's
// roots. The certificate is returned even if verifyErr is not nil. An empty host
// skips the check of the host name.
func verifyChain(chain []*x509.Certificate, host string) (certificate *Certificate, verifyErr error) {
	intermediates := x509.NewCertPool()
	for _, issuer := range chain[1:] {
		intermediates.AddCert(issuer)
	}
	_, verifyErr = chain[0].Verify(x509.VerifyOptions{DNSName: host, Intermediates: intermediates})
	sum := sha256.Sum256(chain[0].Raw)
	return &Certificate{X509: chain[0], Fingerprint: fingerprintPrefix + hex.EncodeToString(sum[:]), Trusted: verifyErr == nil}, verifyErr
}

// ParseFingerprint returns a fingerprint in the spelling of [Certificate], from
// any that [WithFingerprint] takes.
func ParseFingerprint(text string) (string, error) {
	digits := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), fingerprintPrefix)
	digits = strings.ReplaceAll(digits, ":", "")
	if sum, err := hex.DecodeString(digits); err != nil || len(sum) != sha256.Size {
		return "", fmt.Errorf("%q is not a fingerprint: give sha256: and 64 hex digits, as gamesd prints it", text)
	}
	return fingerprintPrefix + digits, nil
}
