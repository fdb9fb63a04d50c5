//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestAClockTicksInOnePlace(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "2048", "--clock", "59s"))
	w.expect(`Your turn\.\n(?s:.*)2048> `)
	w.exchange([2]string{"board\r", `Your turn\.\n`}, [2]string{left, `Your turn\.\n`}, [2]string{"half", `half`})
	wantAnother := func(pattern string) {
		for first := w.expect(pattern); w.expect(pattern) == first; {
			t.Log("the same time was drawn again")
		}
	}
	wantAnother(`Time left: (\d+)s`)
	w.press(ctrlC + "keys\r")
	w.expect(`leaves the keys`)
	wantAnother(`Time left: (\d+)s`)
}

func TestAClockWarnsOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ term, keys, want string }{
		"prompt":      {"xterm-256color", "half", `\aYour time is running out! Time left: \ds(?s:.*)You lose on time(?s:.*)2048> half`},
		"keys":        {"xterm-256color", "keys\r", `leaves the keys(?s:.*)running out(?s:.*)You lose on time`},
		"dumb prompt": {"dumb", "", `\A\n\aYour time is running out! You have \ds left.\n2048> \nYou lose on time`},
		"dumb keys":   {"dumb", "keys\r", `leaves the keys.\n\aYour time is running out! You have \ds left.\n(?s:.*)You lose on time`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := gamecli(t, t.TempDir(), "new", "2048", "--clock", "8s")
			cmd.Env = append(cmd.Env, "TERM="+c.term)
			w := inTerminal(t, cmd)
			w.expect(`2048> `)
			w.exchange([2]string{c.keys, c.want})
			if n := strings.Count(w.all, "\a"); n != 1 {
				t.Errorf("the bell rang %d times:\n%q", n, w.all)
			}
		})
	}
}

func TestAWatcherSeesBothBanksTick(t *testing.T) {
	s := newSharedServer(t)
	id := s.run("ana", "new alak vs me --clock 5m+3s --public")
	w := inTerminal(t, s.command("ben", "watch "+id))
	w.expect(`(Time left: ana \(x\) \w+, ana \(o\) 5m){2}`)
	s.run("ana", "resign")
	w.exits(0)
}
