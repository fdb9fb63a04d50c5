//go:build unix

package main

import (
	"regexp"
	"testing"
)

func TestATerminalGetsOnlyWhatItCanShow(t *testing.T) {
	t.Parallel()
	for setting, unfit := range map[string]string{
		"LC_ALL=C":     `[^\x00-\x7f]`,
		"TERM=dumb":    `\x1b`,
		"NO_COLOR=yes": `\x1b\[[\d;]*m`,
		"TERM=ansi":    `[34]8;5;`,
		"TERM=linux":   `[▁▂▃▅▆▇]|[34]8;5;|[\[;](9|10)\d[;m]`,
	} {
		cmd := gamecli(t, t.TempDir(), "new", "2048", "--seed", "1")
		cmd.Env = append(cmd.Env, setting)
		w := inTerminal(t, cmd)
		for _, step := range [][2]string{
			{"", `Target`}, {"left\r", `Target`}, {"new alak vs me\r", `to move`}, {"0-4\r", `played`}, {"review\r", `Evaluation`},
			{"arena alak easy --games 2\r", "95%"}, {"rules 2048\r", "levels"},
		} {
			w.press(step[0])
			w.expect(step[1] + `(?s:.*)> `)
		}
		w.press("quit\r")
		w.exits(0)
		if found := regexp.MustCompile(unfit).FindString(w.all); found != "" {
			t.Errorf("with %s, got %q in:\n%q", setting, found, w.all)
		}
	}
}
