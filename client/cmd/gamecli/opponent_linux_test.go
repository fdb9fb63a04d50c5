package main

import (
	"os"
	"testing"
)

func TestAProgramIsPlayedAtThePrompt(t *testing.T) {
	c := newClassroom(t)
	c.write("mybot.sh", "sleep 60")
	w := inTerminal(t, c.gamecli())
	w.expect(`> `)
	w.exchange(
		[2]string{"new alak vs ./myb\t", `\./mybot\.sh `},
		[2]string{"\r", `ana \(x\) vs mybot \(o\)(?s:.*)alak> `},
		[2]string{"3 4\r", `You played 3-4`},
		[2]string{ctrlC, `alak> `},
		[2]string{"2 3\r", `your program's turn(?s:.*)alak> `},
	)
	c.write("mybot.sh", firstInShell)
	w.exchange([2]string{"resume\r", `mybot \(o\) played 7-6(?s:.*)alak> `}, [2]string{"quit\r", `The match is kept`})
	w.exits(0)
	if left := c.processes(); len(left) > 0 {
		t.Errorf("these still run: %q", left)
	}
	if left, err := os.ReadDir(c.path("data/judge")); err != nil || len(left) > 0 {
		t.Errorf("the judge's folder holds %v, with the error %v", left, err)
	}
}
