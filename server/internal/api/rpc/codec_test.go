package rpc

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestNoMoreOfAListIsDecodedThanCanBeRefused(t *testing.T) {
	for sent, want := range map[int]int{50_000: 50_000, 300_000: maxFields - 1} {
		wire, err := proto.Marshal(&gamesv1.ApplyMovesRequest{Game: "2048", Moves: slices.Repeat([]*gamesv1.Move{{Notation: "up"}}, sent)})
		var got gamesv1.ApplyMovesRequest
		if err != nil || unmarshal(wire, &got) != nil || len(got.GetMoves()) != want {
			t.Errorf("of %d moves it holds %d, want %d: %v", sent, len(got.GetMoves()), want, err)
		}
	}
}

func TestALongListWithinAMessageIsRefusedUndecoded(t *testing.T) {
	wire, err := proto.Marshal(&gamesv1.CreateContestRequest{Judging: &gamesv1.Judging{Programs: slices.Repeat([]*gamesv1.Program{{}}, 300_000)}})
	var got gamesv1.CreateContestRequest
	if err != nil || unmarshal(wire, &got) == nil || got.GetJudging() != nil {
		t.Errorf("it holds %d programs: %v", len(got.GetJudging().GetPrograms()), err)
	}
}

// BenchmarkUnmarshal decodes the most costly request that the size limit lets in: a list of
// empty moves.
func BenchmarkUnmarshal(b *testing.B) {
	wire, err := proto.Marshal(&gamesv1.ApplyMovesRequest{Moves: slices.Repeat([]*gamesv1.Move{{}}, maxRequest/2)})
	if err != nil {
		b.Fatal(err)
	}
	for name, decode := range map[string]func([]byte, proto.Message) error{"bounded": unmarshal, "plain": proto.Unmarshal} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := decode(wire, &gamesv1.ApplyMovesRequest{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
