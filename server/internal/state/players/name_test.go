package players

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

func FuzzName(f *testing.F) {
	for _, name := range []string{"José", "../ana", "ｊｏｓé", "हिन्दी", "ΣΑΣ", "a\x1b[2J", "İİ"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := NormalizeName(typed)
		if err != nil {
			return
		}
		canonical := Canonical(name)
		if canonical != Canonical(typed) || !filepath.IsLocal(canonical) || strings.ContainsAny(canonical, `/\.:@`) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("%q became the name %q, folded to %q", typed, name, canonical)
		}
	})
}
