package rpc

import (
	"slices"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestTheCodecHoldsNoMoreOfAListThanCanBeRefused(t *testing.T) {
	for sent, want := range map[int]int{50_000: 50_000, 300_000: maxFields - 1} {
		data, err := newCodec().Marshal(&gamesv1.ApplyMovesRequest{Game: "2048", Moves: slices.Repeat([]*gamesv1.Move{{Notation: "up"}}, sent)})
		var got gamesv1.ApplyMovesRequest
		if err != nil || newCodec().Unmarshal(data, &got) != nil || len(got.GetMoves()) != want {
			t.Errorf("of %d moves it holds %d, want %d: %v", sent, len(got.GetMoves()), want, err)
		}
	}
}
