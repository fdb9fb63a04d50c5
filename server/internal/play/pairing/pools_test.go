package pairing

import "testing"

func FuzzParseTerms(f *testing.F) {
	for _, terms := range []string{"alak 5m+3s", "diamantes 1m30.5s", "alak 2d", "alak 1h+0s", "alak", "alak 0s"} {
		f.Add(terms)
	}
	f.Fuzz(func(t *testing.T, terms string) {
		game, clock, ok := parseTerms(terms)
		if !ok {
			return
		}
		if again, same, ok := parseTerms(formatTerms(game, clock)); !ok || again != game || same != clock {
			t.Errorf("%q is %s at %v, which is read as %s at %v", terms, game, clock, again, same)
		}
	})
}
