//go:build clients

package examples_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// blocks returns the API page's code blocks in one language, aimed at d.
func blocks(d *daemon, language string) string {
	var all strings.Builder
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(readFile(d.t, apiPage), -1) {
		if block[1] == language {
			all.WriteString(strings.ReplaceAll(block[2], "localhost:2048", d.address))
		}
	}
	if all.Len() == 0 {
		d.t.Fatalf("the page has no block in %q", language)
	}
	return all.String()
}

func TestThePagesCommandsPrintWhatItShows(t *testing.T) {
	d := serve(t)
	output := start(t, d.dir, "sh", "-ec", blocks(d, "sh")).finish()
	rest := output
	for line := range strings.Lines(blocks(d, "")) {
		if line = strings.TrimSpace(line); line == "…" {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("%q is not in its place in:\n%s", line, output)
		}
	}
}

func TestThePagesBotPlaysAMatch(t *testing.T) {
	d := serve(t)
	if err := os.CopyFS(filepath.Join(d.dir, "proto"), os.DirFS("../../proto")); err != nil {
		t.Fatal(err)
	}
	_, generate, _ := strings.Cut(blocks(d, "shell"), "pip install grpcio-tools\n")
	start(t, d.dir, "sh", "-ec", generate).finish()
	if output := start(t, d.dir, "python", "-c", blocks(d, "python")).finish(); !strings.Contains(output, "OUTCOME_REASON_PLAYED_OUT") {
		t.Errorf("got %s", output)
	}
}
