package phrase

import (
	"testing"
	"unicode/utf8"
)

var folded = map[string]string{
	"３－４": "3-4", "3–4": "3-4", "−1": "-1", "3ー4": "3-4", "（４，２）": "(4,2)", "【4、2】": "[4,2]", "ｌｅｆｔ？": "left?",
	"4\u00a02\u3000": "4 2 ", "\ufeffu\u200bp⁉\ufe0f": "up!", "1²": "1²", "José {李}": "José {李}",
}

func TestFold(t *testing.T) {
	for text, want := range folded {
		if got := Fold(text); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzFold(f *testing.F) {
	for text := range folded {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Fold(text + "!"); !utf8.ValidString(got) || got == "" || got[len(got)-1] != '!' {
			t.Errorf("Fold(%q) = %q", text+"!", got)
		}
	})
}
