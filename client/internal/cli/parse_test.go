package cli_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/commands"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

var parser = cli.NewParser(commands.Groups)

func parse(text string) (cli.Call, error) {
	words, err := repl.Split(text)
	if err != nil {
		return cli.Call{}, err
	}
	return parser.Resolve(words)
}

// resolved returns the call that text makes: its command, its flags, "--" and its arguments.
func resolved(text string) ([]string, error) {
	call, err := parse(text)
	words := []string{call.CommandName()}
	for _, value := range call.Flags {
		words = append(words, value.String())
	}
	return slices.Concat(words, []string{"--"}, call.Args), err
}

func TestResolve(t *testing.T) {
	for text, want := range map[string]string{
		"NEW Alak --SEED -5":            "new|--seed=-5|--|Alak",
		"--seed 3 -json new 2048":       "new|--seed=3|--json|--|2048",
		"move -1 2":                     "move|--|-1|2",
		"-1,2":                          "move|--|-1,2",
		"(4, 2)":                        "move|--|(4, 2)",
		"LEFT":                          "move|--|LEFT",
		"new 2048 --from [[0, 2], [4]]": "new|--from=[[0, 2], [4]]|--|2048",
		"import -- --odd.txt":           "import|--|--odd.txt",
		"bot -- ( -u --help -- )":       "bot|--|(|-u|--help|--|)",
		"contest run alak :( b :)":      "contest run|--|alak|:(|b|:)",
		"move -- ( 4, 2 )":              "move|--|( 4, 2 )",
		"gamecli --server den join x":   "join|--server=den|--|x",
		"new alak --help":               "help|--|new",
		"Contest --deals 3 NEW alak":    "contest new|--deals=3|--|alak",
		"contest --json":                "help|--json|--|contest",
		"contest show x --help":         "help|--|contest|show",
		"contest remove x -- -ben":      "contest remove|--|x|-ben",
		"３－４":                           "move|--|３－４",
		"（４， ２）":                        "move|--|（４， ２）",
		"ｌｅｆｔ？":                         "move|--|ｌｅｆｔ？",
		"\u200b up\u200b":               "move|--|up\u200b",
		"ｍｏｖｅ\u30003–4":                 "move|--|3–4",
		"left ?":                        "move|--|left|?",
		"Left!?":                        "move|--|Left!?",
		"?":                             "help|--",
		"？ move":                        "help|--|move",
		"moves 2048 【【0， 2】， ［4］】": "moves|--|2048|【【0， 2】， ［4］】",
		"exit": "quit|--",
	} {
		if got, err := resolved(text); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, %v; want %s", text, got, err, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"nwe":                   "did you mean new?",
		"scor":                  "did you mean scores?",
		"l\u0435ft":             "(with U+0435 '\u0435', which is not ASCII): did you mean left?",
		"\u0417-4":              "U+0417",
		"２０４８":                  "type: new 2048",
		"??":                    "unknown command",
		"rigth":                 "did you mean right?",
		"start alak":            "did you mean new?",
		"2048":                  "type: new 2048",
		"contest shwo x":        "did you mean contest show?",
		"contest xyzzy":         "it has new, join,",
		"contest remove x":      "NAME is missing. Usage: contest remove ID NAME (more in: help contest remove)",
		"contest show x --out":  "--out DIR",
		"export --out":          "--out FILE",
		"contest join x --wait": "contest join has no flag",
		"bot python3 -u x.py":   "put -- before the program",
		"xyzzy":                 "help lists them all",
		"new alak --seed":       "--seed needs a value",
		"new --from ''":         "--from needs a value",
	} {
		if _, err := resolved(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestArgumentsAreCountedAsTheUsageShows(t *testing.T) {
	for text, want := range map[string]string{
		"new":             "diamantes. Usage: new GAME [SIZE] [vs WHO] (",
		"play ' '":        "play needs a game",
		"moves alak":      "moves needs a position after the game. Usage: moves [GAME POSITION] (",
		"apply alak":      "POSITION is missing. Usage: apply GAME POSITION [MOVE...] (",
		"grade alak":      "ENTRANT is missing. Usage: grade GAME ENTRANT... (",
		"scores alak a b": `scores has no use for "b". Usage: scores [GAME] [NAME] (`,
		"undo 2":          `undo has no use for "2". Usage: undo (`,
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestTarget(t *testing.T) {
	for text, want := range map[string]string{"resign": "", "resign a --match b": "a", "resign --match b": "b", "retry 3 --match b": "b", "retry 3": ""} {
		if call, err := parse(text); err != nil || call.Target().ID != want {
			t.Errorf("%s: got %q, %v; want %q", text, call.Target().ID, err, want)
		}
	}
}

func TestEveryExampleParses(t *testing.T) {
	for _, c := range parser.Commands() {
		for _, example := range c.Examples {
			if got, err := parse(example); err != nil || !strings.HasPrefix(got.CommandName()+" ", c.FullName()+" ") {
				t.Errorf("%s: got the command %q, %v", example, got.CommandName(), err)
			}
		}
	}
}

func FuzzCommandLine(f *testing.F) {
	for _, c := range parser.Commands() {
		for _, example := range c.Examples {
			f.Add(example)
		}
	}
	for _, text := range []string{"", "-1 -2", `--json=x "a`, "new --clock 9999999d -- --", "apply 2048 [[1, 2] (4, 2", "\x1b[2J --\a", "\u200b ｍｏｖｅ （４， ２） ？", "l\u0435ft??"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parse(text)
		if err != nil {
			if message := failure.Message(err); message == "" || len(message) > 4096 || !utf8.ValidString(message) || strings.ContainsAny(message, "\x1b\n\a") {
				t.Errorf("the error is unfit to show: %q", message)
			}
			return
		}
		if d, err := c.Flags.Duration(flags.Clock); err == nil && d != nil && d.AsDuration() <= 0 {
			t.Errorf("the clock is %v", d)
		}
	})
}
