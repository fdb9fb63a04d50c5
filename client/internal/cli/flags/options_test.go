package flags

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func options(texts ...string) (vs Values) {
	for _, text := range texts {
		vs = append(vs, Value{Name: Option.Name, Text: text, HasText: true})
	}
	return vs
}

func TestOptionsGoToTheirFieldOrByName(t *testing.T) {
	got, err := options("Heaps=2", "take = -4", "komi=3", "size=8", "heaps=2").GameOptions(nil, "8x8")
	want := &gamesv1.GameOptions{Size: new(int32(8)), Komi: new(int32(3)), Named: map[string]int32{"heaps": 2, "take": -4}}
	if err != nil || !proto.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

var badOptions = map[string]string{
	"heaps": "as NAME=N", "heaps=": "as NAME=N", "=2": "as NAME=N",
	"heaps=two":         `the heaps must be a whole number, not "two"`,
	"heaps=99999999999": "it goes from 1 to 9",
	"size=6":            `the option size is given twice, as "8" and as "6"`,
}

func TestBadOptions(t *testing.T) {
	game := &gamesv1.Game{Options: []*gamesv1.OptionInfo{{Name: "heaps", MinValue: 1, MaxValue: 9}}}
	for text, want := range badOptions {
		if _, err := options(text).GameOptions(game, "8"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func FuzzOption(f *testing.F) {
	for text := range badOptions {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := options(text).GameOptions(nil, "")
		if err == nil && proto.Size(got) == 0 || err != nil && strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Errorf("%q gives %v, %q", text, got, err)
		}
	})
}
