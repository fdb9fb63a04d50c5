package players

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
)

func TestASCIINamesHaveTheFormsThatUnicodeGivesThem(t *testing.T) {
	for r := range rune(unicode.MaxASCII + 2) {
		name := "A" + string(r) + "z"
		want, err := precis.UsernameCaseMapped.CompareKey(name)
		if err != nil {
			want = ""
		}
		if Canonical(name) != want || Folded(name) != cases.Fold().String(want) {
			t.Errorf("%q is %q and, folded, %q; want %q", name, Canonical(name), Folded(name), want)
		}
	}
}

func TestALetterBeyondASCIIChangesNothingOfWhatANameMayHold(t *testing.T) {
	for name, allowed := range map[string]bool{
		"Núñez_": true, "_Núñez": true, "Núñez-": true, "2ñ": true, "李_": true, "שלום": true, "שלום_2": true, "botשלום": false, "ñשלום": false,
	} {
		if _, err := NormalizeName(name); (err == nil) != allowed {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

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
		if before, err := precis.UsernameCaseMapped.CompareKey(name); err == nil && before != canonical {
			t.Errorf("%q is stored under %q, and is now %q", name, before, canonical)
		}
		if canonical != Canonical(typed) || !filepath.IsLocal(canonical) || strings.ContainsAny(canonical, `/\.:@`) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("%q became the name %q, folded to %q", typed, name, canonical)
		}
	})
}
