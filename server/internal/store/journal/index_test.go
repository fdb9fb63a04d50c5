package journal

import (
	"math/rand/v2"
	"testing"
)

func TestIndexAgreesWithAMap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	x, model := newIndex(), map[string]head{}
	for i := range uint32(20_000) {
		key := make([]byte, 1+rng.IntN(18))
		for i := range key {
			key[i] = byte(rng.IntN(2)) // "a" and "a\x00" are different keys.
		}
		h := head{rng.Uint64(), position{i, rng.Uint32()}}
		if old := x.swap(string(key), h); old != model[string(key)] {
			t.Fatalf("%q was %v, want %v", key, old, model[string(key)])
		}
		model[string(key)] = h
	}
	decoded, rest, ok := parseIndex(append(x.appendTo(nil), "rest"...))
	if !ok || string(rest) != "rest" || decoded.len() != len(model) {
		t.Fatalf("the encoded index does not parse back: %v, %q", ok, rest)
	}
	for key, want := range model {
		if x.get(key) != want || decoded.get(key) != want {
			t.Fatalf("%q is %v, decoded %v, want %v", key, x.get(key), decoded.get(key), want)
		}
	}
}
