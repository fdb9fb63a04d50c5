package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// gamecli returns the program, for the player ana with a data directory.
func gamecli(t *testing.T, data string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "gamecli", args...)
	cmd.Env = []string{noRaceExitSleep, "PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "GAMECLI_NAME=ana", "GAMECLI_DATA=" + data}
	return cmd
}

var matchID = regexp.MustCompile(`Match (\w{10})`)

// runPiped returns all that gamecli writes for an input, without the ids of matches.
func runPiped(t *testing.T, input string, args ...string) (string, error) {
	cmd := gamecli(t, t.TempDir(), args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	return matchID.ReplaceAllString(string(output), "Match"), err
}

func encodingVariants(clean string) map[string]string {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	return map[string]string{
		"a BOM and CRLF":                "\uFEFF" + crlf,
		"UTF-16":                        utf16,
		"tabs, spaces and blank lines":  strings.NewReplacer(" ", "\t ", "\n", "  \n\n ").Replace(clean),
		"capitals and no last line end": strings.ToUpper(strings.TrimSpace(clean)),
	}
}

func TestInputInAnyEncodingGivesTheSameOutput(t *testing.T) {
	t.Parallel()
	for clean, args := range map[string][]string{
		"new alak vs me --from xxx__ooo\nmove 0 3\n7-4\n": nil,
		"gamesd-record 1\ngame alak\nseat 1 player ana\nseat 2 machine easy\nstart xxx__ooo:x\n1. 0-3\n2. 7-4\nresult unfinished\n": {"import", "-"},
	} {
		want, err := runPiped(t, clean, args...)
		if err != nil || !strings.Contains(want, "played 7-4") {
			t.Fatalf("%v:\n%s", err, want)
		}
		for form, input := range encodingVariants(clean) {
			if got, err := runPiped(t, input, args...); err != nil || got != want {
				t.Errorf("%q with %s: %v\n%s\nwant:\n%s", args, form, err, got, want)
			}
		}
	}
}

func TestLinesThatAreNotText(t *testing.T) {
	t.Parallel()
	got, err := runPiped(t, strings.Repeat("x", 10<<20)+"\nmove \xff\nversion\n")
	if !regexp.MustCompile(`\Aerror: line 1 is too long.*\nerror: line 2 is not UTF-8.*\ngamecli \S+\n\z`).MatchString(got) || err == nil {
		t.Errorf("%v:\n%.500s", err, got)
	}
	if got, _ := runPiped(t, "", "move", "\xff"); !strings.Contains(got, "not UTF-8") {
		t.Errorf("an argument gave: %s", got)
	}
}

func TestAClosedOutputShutsDownCleanly(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	reader, writer, err := os.Pipe()
	must(t, err)
	defer writer.Close()
	must(t, gamecli(t, data, "new", "alak").Run())
	reader.Close()
	cmd := gamecli(t, data)
	cmd.Stdin, cmd.Stdout = strings.NewReader("resign\nnew alak\nresign\n"), writer
	if err := cmd.Run(); err == nil {
		t.Error("the run succeeded")
	}
	wantScore(t, data, "alak", "jugador 0 1")
}

func wantScore(t *testing.T, data, game, line string) {
	t.Helper()
	if text, err := os.ReadFile(filepath.Join(data, "server", "players", "ana", game, "score.dat")); !strings.Contains(string(text), line) {
		t.Errorf("score.dat has %q (%v), want %q", text, err, line)
	}
}

func TestAScriptContinuesAfterAnOutage(t *testing.T) {
	t.Parallel()
	s := &testServer{dir: t.TempDir()}
	must(t, s.start())
	defer func() { _ = s.stop() }()
	data := t.TempDir()
	script := gamecli(t, data, "--server", s.address, "--json")
	commands, _ := script.StdinPipe()
	output, _ := script.StdoutPipe()
	must(t, script.Start())
	answers := bufio.NewScanner(output)
	fmt.Fprintln(commands, "new alak vs me")
	answers.Scan()

	// The match moves on in an embedded server, where the script gets no event for it.
	must(t, s.stop())
	elsewhere := gamecli(t, data, "0-4")
	store := filepath.Join(data, "server")
	must(t, os.Rename(s.dir, store))
	elsewhere.Env = append(elsewhere.Env, "GAMECLI_TOKEN="+savedToken(t, data))
	must(t, elsewhere.Run())
	must(t, os.Rename(store, s.dir))

	fmt.Fprintln(commands, "10-6")
	must(t, s.start())
	if answers.Scan(); !strings.Contains(answers.Text(), `"moveCount":2`) {
		t.Errorf("got %s", answers.Text())
	}
	commands.Close()
	must(t, script.Wait())
}

func savedToken(t *testing.T, data string) string {
	text, err := os.ReadFile(filepath.Join(data, "profile.json"))
	must(t, err)
	return string(regexp.MustCompile(`"token": "(\w+)"`).FindSubmatch(text)[1])
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
