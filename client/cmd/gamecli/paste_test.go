//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

const refusedTwice = `(?s:.*)a pasted line failed(?s:.*)a pasted line failed(?s:.*)alak> `

// promptInOlderMatch returns a prompt whose open match, id, is not the user's latest.
func promptInOlderMatch(s sharedServer, term string) (w *terminal, id string) {
	id = s.run("ana", "new alak vs me")
	s.run("ana", "new 2048")
	cmd := s.command("ana", "--match "+id)
	cmd.Env = append(cmd.Env, "TERM="+term)
	w = inTerminal(s.t, cmd)
	w.expect(`alak> `)
	return w, id
}

func TestTheRestOfAPasteLeavesTheOpenMatchAlone(t *testing.T) {
	const badLine, rest = "alak> new alak vs me\r", "3-4\rresign\r"
	for name, steps := range map[string][][2]string{
		"at once":     {{badLine + rest, refusedTwice}},
		"blank lines": {{badLine + "\r" + rest, refusedTwice}},
		"long":        {{badLine + strings.Repeat("# one line of a long transcript\r", 200) + rest, refusedTwice}},
		"refused":     {{"new chess\r" + rest, refusedTwice}},
		"declined":    {{"join SEEDED\r3-4\r" + rest, `Not joined` + refusedTwice}},
		"interrupted": {{"play alak\r" + rest, `Ctrl-C withdraws`}, {ctrlC, `alak> `}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSharedServer(t)
			seeded := s.run("ben", "new alak vs anyone --seed 1")
			w, id := promptInOlderMatch(s, "xterm")
			steps[0][0] = pasted(strings.Replace(steps[0][0], "SEEDED", seeded, 1))
			w.exchange(steps...)
			s.run("ana", "0-4 --match "+id)
			w.expect(`played 0-4`)
			if strings.Contains(w.all, "played 3-4") {
				t.Errorf("the pasted move was played:\n%s", w.all)
			}
		})
	}
}

func TestAMoveTypedAfterAFailedPasteIsPlayedInTheOpenMatch(t *testing.T) {
	w, _ := promptInOlderMatch(newSharedServer(t), "xterm")
	w.exchange([2]string{pasted("new alak --bogus\r3-4\rresign\r"), refusedTwice})
	for _, key := range []string{"0", "-", "4"} {
		w.exchange([2]string{key, regexp.QuoteMeta(key)})
	}
	w.exchange([2]string{"\r", `played 0-4`})
}

func TestALineSentInAnswerToAnErrorIsPlayed(t *testing.T) {
	for _, term := range []string{"xterm", "dumb"} {
		t.Run(term, func(t *testing.T) {
			w, _ := promptInOlderMatch(newSharedServer(t), term)
			for _, line := range []string{"new chess", "retry 99", "xyzzy", "alak> 3-4"} {
				w.exchange([][2]string{{line + "\r", `error: `}, {"0-4\r", `played 0-4`}, {"undo\r", `took back(?s:.*)alak> `}}...)
			}
		})
	}
}

func TestAPastedMoveIsNotAskedAbout(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "2048", "--from", nearlyLost))
	w.expect(`2048> `)
	w.exchange([2]string{pasted("up\rversion\r"), `You lose(?s:.*)\ngamecli \S+\n`})
}

func TestAPasteIsKnownByItsMarksHoweverSlowlyItComes(t *testing.T) {
	w, _ := promptInOlderMatch(newSharedServer(t), "xterm")
	w.exchange([][2]string{
		{"new " + ansi.BracketedPasteStart + "chess\r", `error: (?s:.*)alak> `},
		{"3-4\r", `a pasted line failed`},
		{"0\t4" + ansi.BracketedPasteEnd + "\r", `played 0-4`},
	}...)
	if !strings.Contains(w.all, ansi.SetModeBracketedPaste) {
		t.Error("the terminal was not asked to mark pastes")
	}
}
