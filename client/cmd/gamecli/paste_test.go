//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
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
	for name, c := range map[string]struct {
		term  string
		steps [][2]string
	}{
		"at once":       {"xterm", [][2]string{{badLine + rest, refusedTwice}}},
		"dumb":          {"dumb", [][2]string{{badLine + "\r" + rest, refusedTwice}}},
		"long":          {"xterm", [][2]string{{badLine + strings.Repeat("# one line of a long transcript\r", 200) + rest, refusedTwice}}},
		"refused":       {"xterm", [][2]string{{"new chess\r" + rest, refusedTwice}}},
		"refused, dumb": {"dumb", [][2]string{{"new chess\r" + rest, refusedTwice}}},
		"declined":      {"xterm", [][2]string{{"join SEEDED\r3-4\r" + rest, `Not joined` + refusedTwice}}},
		"interrupted":   {"xterm", [][2]string{{"play alak\r" + rest, `Ctrl-C withdraws`}, {ctrlC, `alak> `}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSharedServer(t)
			seeded := s.run("ben", "new alak vs anyone --seed 1")
			w, id := promptInOlderMatch(s, c.term)
			for _, step := range c.steps {
				w.exchange([2]string{strings.Replace(step[0], "SEEDED", seeded, 1), step[1]})
			}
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
	w.exchange([2]string{"new alak --bogus\r3-4\rresign\r", refusedTwice})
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
