package protocol

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/process"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAProgramIsToldItsBank(t *testing.T) {
	m := &gamesv1.Match{Game: "alak", Bank: &gamesv1.TimeBank{Initial: durationpb.New(time.Minute), Increment: durationpb.New(time.Second / 2)}}
	if got, want := Environment(m, "k7", 2), []string{"GAME=alak", "SEAT=2", "MATCH=k7", "BANK_MS=60000", "INCREMENT_MS=500"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzAProgramsOutputMakesAShortSafeNote(f *testing.F) {
	f.Add("a\r\n\x1b[31mb\x1b]0;title\a\xff\u202e\n")
	f.Add(strings.Repeat("é\n", 2000))
	f.Fuzz(func(t *testing.T, output string) {
		_, fault := ReadMove(output)
		if fault == nil {
			fault = IllegalMove("it is not legal")
		}
		var stderr process.Log
		stderr.Add([]byte(output))
		fault.AddEvidence(nil, output, &stderr)
		for _, note := range []string{fault.Note("bot").En, fault.Note("bot").Es} {
			if strings.Count(note, "\n") > stderrLines+3 || strings.ContainsAny(note, "\x00\x1b\r\a\u202e") || !utf8.ValidString(note) {
				t.Errorf("the note is %q", note)
			}
		}
	})
}
