package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
)

// offline has commands whose completions need no server.
var offline = cli.NewParser(func(cli.Dependencies) []cli.Group {
	piece := cli.OneOf("xx", "oo")
	piece.Repeated = true
	return []cli.Group{{Commands: []*cli.Command{
		{Name: "set", Aliases: []string{"put"}, Args: []cli.Arg{cli.OneOf("alak", "2048"), piece}, Flags: []*flags.Flag{flags.Seat, flags.Seed}},
		{Name: "save", Args: []cli.Arg{{Name: "FILE", Complete: complete.Words("game", complete.AnyFile)}}},
		{Name: "face", Args: []cli.Arg{{Name: "WHO", Complete: complete.Words("gary", complete.OtherwiseFile)}}},
		{Name: "contest", Subcommands: []*cli.Command{{Name: "stop"}, {Name: "start", Args: []cli.Arg{cli.OneOf("now")}}}},
	}}}
})

var completions = map[string]string{
	"":                    "contest|face|save|set",
	"gamecli --json S":    "save|set",
	"PUT A":               "alak",
	"set --seed -5 ":      "alak|2048",
	"set alak (4, 2) -1 ": "xx|oo",
	"set --se":            "--seat|--seed|--server",
	"set --seed=1 --se":   "--seat|--server",
	"set --SEAT ":         "1|2",
	"set -- --se":         "",
	"set --seat -- ":      "alak|2048",
	"save --seat ":        "",
	"contest ST":          "start|stop",
	"contest start ":      "now",
	"contest start now ":  "",
	"contest stop ":       "",
	"contest xyzzy ":      "",
	"nonsense --":         "",
	"set 'unclosed ":      "",
	"save ga":             `game|game\ 1.txt`,
	"face ga":             "gary",
	"face gam":            `game\ 1.txt`,
}

func TestCompleteLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("game 1.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for text, want := range completions {
		if got := strings.Join(offline.CompleteLine(t.Context(), text), "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzCompleteLine(f *testing.F) {
	for text := range completions {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(strings.ToLower(text), "match") {
			t.Skip("--match is completed by a server")
		}
		prefix := text[strings.LastIndexByte(text, ' ')+1:]
		for _, word := range offline.CompleteLine(t.Context(), text) {
			if !strings.HasPrefix(strings.ToLower(word), strings.ToLower(prefix)) {
				t.Errorf("%q does not continue %q", word, prefix)
			}
		}
	})
}
