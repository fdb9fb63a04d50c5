package wording

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/testing/protocmp"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func parseGames(t *testing.T, text string) *gamesv1.ListGamesResponse {
	t.Helper()
	games := &gamesv1.ListGamesResponse{}
	if err := prototext.Unmarshal([]byte(text), games); err != nil {
		t.Fatal(err)
	}
	return games
}

func TestSanitizeMessageReachesEveryString(t *testing.T) {
	got := parseGames(t, `games {id: "a\x1b[2J" summary: "b\r\nc\u202e\u009b" rules: "d\n\ae" levels: "f\x00" options {name: "\x7fg"}}`)
	SanitizeMessage(got)
	want := parseGames(t, `games {id: "a[2J" summary: "b c" rules: "d\ne" levels: "f" options {name: "g"}}`)
	if diff := cmp.Diff(want, got, protocmp.Transform()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSanitizeMessageReachesAMapsKeys(t *testing.T) {
	got := &gamesv1.Match{Options: &gamesv1.GameOptions{Named: map[string]int32{"\x1b[2Jheaps": 3, "most": 4}}}
	SanitizeMessage(got)
	if diff := cmp.Diff(map[string]int32{"[2Jheaps": 3, "most": 4}, got.GetOptions().GetNamed()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
