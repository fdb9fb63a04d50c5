package study

import (
	"slices"
	"strings"
	"testing"
)

const spacedMoves = "4 2 3, 2 1 ; 1 0 - 4 7 ,6 2,2 up 5"

func TestGroupMoves(t *testing.T) {
	got := groupMoves(strings.Fields(spacedMoves))
	if want := []string{"4 2", "3, 2", "1 ; 1", "0 - 4", "7 ,6", "2,2", "up", "5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var pastedMoves = []string{"4， 2", "3 – 4", "３ ４", "４ 、２", "3-4 ??", "3 4!?", "3 4 ？", "left ?", "up\u200b", "up?", "?", "3 ??", "4"}

func TestGroupPastedMoves(t *testing.T) {
	if got := groupMoves(strings.Fields(strings.Join(pastedMoves, " "))); !slices.Equal(got, pastedMoves) {
		t.Errorf("got %q, want %q", got, pastedMoves)
	}
}

func FuzzGroupMoves(f *testing.F) {
	f.Add(strings.Join(pastedMoves, " "))
	f.Add(spacedMoves)
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Split(text, " ")
		if moves := groupMoves(words); strings.Join(moves, " ") != text {
			t.Errorf("%q became the moves %q", words, moves)
		}
	})
}
