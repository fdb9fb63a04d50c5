package commands

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/client/internal/repl"
)

func resolved(text string) ([]string, error) {
	words, err := repl.Split(text)
	if err != nil {
		return nil, err
	}
	return parseLine(words).resolve()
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
		"gamecli --server den join x":   "join|--server=den|--|x",
		"new alak --help":               "help|--|new",
		"exit":                          "quit|--",
	} {
		if got, err := resolved(text); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, %v; want %s", text, got, err, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"nwe":             "did you mean new?",
		"scor":            "did you mean scores?",
		"rigth":           "did you mean right?",
		"play alak":       "did you mean new?",
		"2048":            "type: new 2048",
		"xyzzy":           "help lists them all",
		"new alak --seed": "--seed needs a value",
		"new --from ''":   "--from needs a value",
	} {
		if _, err := resolved(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestGroupMoves(t *testing.T) {
	got := groupMoves(strings.Fields("4 2 3, 2 1 ; 1 0 - 4 7 ,6 2,2 up 5"))
	if want := []string{"4 2", "3, 2", "1 ; 1", "0 - 4", "7 ,6", "2,2", "up", "5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// parse takes a line as far as running it would, and returns the call that it makes.
func parse(text string) (call, error) {
	args, err := resolved(text)
	if err != nil {
		return call{}, err
	}
	cmd, err := cobraParse(args)
	if err != nil {
		return call{}, err
	}
	found, _ := lookUp(cmd.Name())
	c := call{command: found, args: cmd.Flags().Args(), cmd: cmd}
	return c, c.checkCount()
}

func cobraParse(args []string) (*cobra.Command, error) {
	cmd, rest, err := (&app{out: &output{}}).tree().Find(args)
	if err != nil {
		return nil, err
	}
	if err := cmd.ParseFlags(rest); err != nil {
		return nil, flagError(cmd, err)
	}
	return cmd, nil
}

func TestEveryExampleParses(t *testing.T) {
	for _, c := range allCommands() {
		for _, example := range c.examples {
			if got, err := parse(example); err != nil || got.name() != c.name() {
				t.Errorf("%s: got the command %q, %v", example, got.name(), err)
			}
		}
	}
}

func FuzzCommandLine(f *testing.F) {
	for _, c := range allCommands() {
		for _, example := range c.examples {
			f.Add(example)
		}
	}
	for _, text := range []string{"", "-1 -2", `--json=x "a`, "new --clock 9999999d -- --", "apply 2048 [[1, 2] (4, 2", "\x1b[2J --\a"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words, _ := repl.Split(text)
		if request, ok := completable(words, "x"); ok {
			if _, err := cobraParse(request); err != nil {
				t.Errorf("completing %q would write into the prompt: %v", request, err)
			}
		}
		c, err := parse(text)
		if err != nil {
			if said := sentence(err); said == "" || len(said) > 4096 || !utf8.ValidString(said) || strings.ContainsAny(said, "\x1b\n\a") {
				t.Errorf("the error is unfit to show: %q", said)
			}
			return
		}
		if moves := groupMoves(c.args); strings.Join(moves, " ") != strings.Join(c.args, " ") {
			t.Errorf("%q became the moves %q", c.args, moves)
		}
		if d, err := c.duration("clock"); err == nil && d != nil && d.AsDuration() <= 0 {
			t.Errorf("the clock is %v", d)
		}
		if size, opponent, err := parseNew(c, nil); err == nil && !utf8.ValidString(size+opponent) {
			t.Errorf("gRPC cannot send %q and %q", size, opponent)
		}
	})
}
