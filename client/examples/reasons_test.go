// These tests hold the example clients and the API page to the real server. All
// but this file's need other languages' tools, and are run by test.sh.
package examples_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const apiPage = "../../docs/api.md"

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestThePageListsEveryReasonWithItsCode(t *testing.T) {
	var declared, listed []string
	inProto := regexp.MustCompile(`// ([A-Z_]+): .*(?:\s+//.*)*\s+ERROR_REASON_(\w+) =`)
	for _, m := range inProto.FindAllStringSubmatch(readFile(t, "../../proto/games/v1/errors.proto"), -1) {
		declared = append(declared, m[2]+" "+m[1])
	}
	inPage := regexp.MustCompile("(?m)^\\| `([A-Z_]+)` \\| ([A-Z_]+) \\| \\S.* \\|")
	for _, m := range inPage.FindAllStringSubmatch(readFile(t, apiPage), -1) {
		listed = append(listed, m[1]+" "+m[2])
	}
	if reasons := len(gamesv1.ErrorReason_name) - 1; len(listed) != reasons || !slices.Equal(listed, declared) {
		t.Errorf("there are %d reasons:\n%q\nand the page lists\n%q", reasons, declared, listed)
	}
}
