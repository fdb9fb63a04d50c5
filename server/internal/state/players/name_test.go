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
		name, err := checkName(typed)
		if err != nil {
			return
		}
		folded := Fold(name)
		if folded != Fold(typed) || !filepath.IsLocal(folded) || strings.ContainsAny(folded, `/\.:@`) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("%q became the name %q, folded to %q", typed, name, folded)
		}
	})
}
