package rpc

import (
	"os"
	"strings"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/code"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestEachReasonIsMappedToTheCodeThatItsCommentStates(t *testing.T) {
	source, err := os.ReadFile("../../../../proto/games/v1/errors.proto")
	if err != nil {
		t.Fatal(err)
	}
	mapped := map[gamesv1.ErrorReason]bool{gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED: true, gamesv1.ErrorReason_ERROR_REASON_NOT_CONNECTED: true}
	for _, row := range reasons {
		mapped[row.reason] = true
		before, _, _ := strings.Cut(string(source), row.reason.String()+" =")
		comment := before[strings.LastIndex(before, ";"):]
		if name := code.Code(row.code).String(); !strings.Contains(comment, "// "+name+":") {
			t.Errorf("%v has the code %s, but its comment is%s", row.reason, name, comment[1:])
		}
	}
	if len(mapped) != len(gamesv1.ErrorReason_name) {
		t.Errorf("%d of %d reasons are mapped", len(mapped), len(gamesv1.ErrorReason_name))
	}
}
