package play

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/cli"
)

func FuzzSizeAndOpponent(f *testing.F) {
	for _, text := range []string{"diamantes 8 vs hard", "diamantes me 8x8", "alak vs", "diamantes 4 5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("the parser refuses it")
		}
		if size, opponent, err := parseSizeAndOpponent(cli.Call{Args: strings.Fields(text)}, nil); err == nil && !utf8.ValidString(size+opponent) {
			t.Errorf("gRPC cannot send %q and %q", size, opponent)
		}
	})
}
