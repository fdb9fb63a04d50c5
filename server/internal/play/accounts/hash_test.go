package accounts

import (
	"strings"
	"testing"
)

// referenceHash is of "password", by argon2's reference implementation, with other parameters than today's.
const referenceHash = "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4"

func TestAHashIsCheckedWithItsOwnParameters(t *testing.T) {
	if h := parseHash(referenceHash); !h.matches("password") || h.matches("Password") {
		t.Error("the reference hash does not tell the right password from a wrong one")
	}
}

func TestNewHashesHaveOWASPsParametersAndSaltsOfTheirOwn(t *testing.T) {
	if a, b := blankHash().String(), blankHash().String(); a == b || !strings.HasPrefix(a, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("got %s and %s", a, b)
	}
}

func FuzzParseHash(f *testing.F) {
	for _, text := range []string{referenceHash, "", "$argon2id$v=19$m=4294967295,t=1,p=1$YQ$YQ", "$argon2id$v=19$m=8,t=0,p=0$$"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		h := parseHash(text)
		if h.key != nil && h.String() != text || h.memoryKiB > maxMemoryKiB || h.passes < 1 || h.passes > maxPasses || h.lanes < 1 {
			t.Errorf("%q became %v", text, h)
		}
	})
}
