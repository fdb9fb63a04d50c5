package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheHandoutsLinesAreWhatAProgramIsSent(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../../docs/handout.md")
	must(t, err)
	samples := regexp.MustCompile("(?m)^### `(.+)`\n\n```\nyou read:  (\\S+) (.+)\nyou write: (.+)\n```$").FindAllStringSubmatch(string(page), -1)
	if len(samples) != 4 {
		t.Fatalf("the handout has samples of %d games, want 4", len(samples))
	}
	data := t.TempDir()
	for _, sample := range samples {
		game, position, moves, answer := sample[1], sample[2], sample[3], sample[4]
		inFull, err := gamecli(t, data, "apply", game, position).Output()
		must(t, err)
		legal, err := gamecli(t, data, "moves", game, position).Output()
		must(t, err)
		if !strings.HasPrefix(string(inFull), position+"\n") || strings.Join(strings.Fields(string(legal)), " ") != moves {
			t.Errorf("the sample of %s should have the position\n%s\nand the moves\n%s", game, inFull, legal)
		}
		must(t, gamecli(t, data, "apply", game, position, answer).Run())
	}
}
