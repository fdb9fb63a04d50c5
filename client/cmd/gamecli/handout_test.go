package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheHandoutsLinesAreWhatAProgramIsSent(t *testing.T) {
	t.Parallel()
	checkHandout(t, "handout.md")
	checkHandout(t, "handout.es.md")
}

func checkHandout(t *testing.T, name string) {
	page, err := os.ReadFile("../../../docs/" + name)
	must(t, err)
	samples := regexp.MustCompile("(?m)^### `(.+)`\n\n```\n(?:you read|lees): +(\\S+) (.+)\n(?:you write|escribes): (.+)\n```$").FindAllStringSubmatch(string(page), -1)
	if len(samples) != 4 {
		t.Fatalf("%s has samples of %d games, want 4", name, len(samples))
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
