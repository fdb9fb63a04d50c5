package players

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestWhichNamesLookAlike(t *testing.T) {
	for pair, alike := range map[[2]string]bool{
		{"ana", "\u0430na"}:             true, // Cyrillic а
		{"ana", "\u0410NA"}:             true,
		{"bob", "\u0412ob"}:             true, // Cyrillic В
		{"mia", "\u041cia"}:             true, // Cyrillic М
		{"ian", "\u0406an"}:             true, // Cyrillic І
		{"lan", "\u0406an"}:             true,
		{"Ian", "l\u0430n"}:             true,
		{"niko", "\u039d\u0399\u039aO"}: true, // Greek
		{"cop", "\u0441\u043e\u0440"}:   true, // all Cyrillic
		{"bot10", "b\u043etl0"}:         true,
		{"вера", "Вeрa"}:                true, // Latin e and a
		{"josé", "j\u03bfsé"}:           true,
		{"ben", "\u0432en"}:             false, // в does not look like b
		{"p1", "pl"}:                    false,
		{"bot10", "botl0"}:              false,
		{"marta", "rnarta"}:             false,
		{"Ian", "lan"}:                  false,
		{"ián", "lán"}:                  false,
		{"jose", "josé"}:                false,
		{"peña", "pena"}:                false,
		{"pot", "рот"}:                  false,
		{"Анна", "Anna"}:                false,
		{"李明", "李朋"}:                    false,
	} {
		for _, order := range [][2]string{pair, {pair[1], pair[0]}} {
			var r Registry
			r.Apply(Key(order[0]), 1, &stored.Player{Name: order[0]})
			if found := r.FindLookalike(order[1], ""); (found == order[0]) != alike {
				t.Errorf("with %q taken, %q looks like %q", order[0], order[1], found)
			}
		}
	}
}

func TestASCIINamesHaveTheShapesThatUnicodeGivesThem(t *testing.T) {
	for _, r := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_" {
		name := string(r)
		if got, want := Shapes(name), slices.Compact([]string{shape(name), shape(Folded(name))}); !slices.Equal(got, want) {
			t.Errorf("%q has the shapes %q, want %q", name, got, want)
		}
	}
}

// BenchmarkLookalikes is what the index adds to a start with 100,000 players.
func BenchmarkLookalikes(b *testing.B) {
	for _, stem := range []string{"player", "игрок"} {
		names := make([]string, 100_000)
		for i := range names {
			names[i] = fmt.Sprint(stem, i)
		}
		b.Run(stem, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				var l lookalikes
				for _, name := range names {
					l.add(name, name)
				}
			}
		})
	}
}
