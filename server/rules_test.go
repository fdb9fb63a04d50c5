package server

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func cases(name string) [][]string {
	file := must(os.Open("../engine/internal/enginetest/testdata/" + name + ".tsv"))
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	return must(reader.ReadAll())[1:]
}

func (u *user) apply(game, position string, moves ...*gamesv1.Move) (*gamesv1.ApplyMovesResponse, error) {
	return u.ApplyMoves(u.ctx, &gamesv1.ApplyMovesRequest{Game: game, Position: position, Moves: moves})
}

func TestKnownMovesAndRefusals(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	for _, row := range cases("moves") {
		got := must(u.apply(row[0], row[1], &gamesv1.Move{Notation: row[2]})).GetPosition()
		want(t, strings.Join(row[:3], " "), got.GetNotation(), row[3])
		want(t, row[3]+" is over", got.GetOutcome() != nil, row[4] != "-")
	}
	for _, row := range cases("refusals") {
		var moves []*gamesv1.Move
		if row[2] != "-" {
			moves = append(moves, &gamesv1.Move{Notation: row[2]})
		}
		want(t, strings.Join(row[:3], " "), reasonOf(errOf(u.apply(row[0], row[1], moves...))), row[3])
	}
}

func TestATypedGameTakesItsListedMovesInEitherForm(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	for _, game := range []string{"2048", "2048-random", "diamantes", "alak"} {
		start := must(u.NewPosition(u.ctx, &gamesv1.NewPositionRequest{Game: game})).GetPosition()
		if start.GetBoard() == nil {
			t.Errorf("%s has no typed board", game)
		}
		moves := must(u.ListMoves(u.ctx, &gamesv1.ListMovesRequest{Game: game, Position: start.GetNotation()})).GetMoves()
		for _, move := range moves {
			for _, form := range []*gamesv1.Move{move, {Notation: move.GetNotation()}, {Typed: move.GetTyped()}} {
				want(t, "the move made", must(u.apply(game, start.GetNotation(), form)).GetLastMove().GetMove(), move)
			}
		}
		atOdds := &gamesv1.Move{Notation: moves[0].GetNotation(), Typed: moves[1].GetTyped()}
		wantRefusal(t, errOf(u.apply(game, start.GetNotation(), atOdds)), "INVALID_REQUEST", "agree")
	}
	wantRefusal(t, errOf(u.apply("alak", "xxxx___oooo", &gamesv1.Move{Typed: &gamesv1.Move_G2048{G2048: &gamesv1.G2048Move{}}})), "ILLEGAL_MOVE", "another game")
	wantRefusal(t, errOf(u.apply("alak", "xxxx___oooo", &gamesv1.Move{Typed: &gamesv1.Move_Alak{Alak: &gamesv1.AlakMove{ToSlot: new(int32(4))}}})), "ILLEGAL_MOVE", "from_slot")
}

func TestTypedBoardsAndEffects(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")

	got := must(u.apply("diamantes", worked, &gamesv1.Move{Notation: "(4, 2)"}))
	want(t, "top row", got.GetPosition().GetDiamantes().GetRows()[0].GetCells(), []int32{0, 0, 2, 2})
	want(t, "points", got.GetPosition().GetPoints(), []int32{2, 0})
	want(t, "removed", got.GetLastMove().GetDiamantes().GetRemoved(), []*gamesv1.DiamantesCell{{Row: 4, Column: 1, Value: 3}, {Row: 4, Column: 2, Value: 3}})

	got = must(u.apply("alak", "o_oxx", &gamesv1.Move{Notation: "4 1"}))
	want(t, "slots", got.GetPosition().GetAlak().GetSlots(), []int32{2, 1, 0, 1, 0})
	want(t, "captured", got.GetLastMove().GetAlak().GetRemoved(), []*gamesv1.AlakPiece{{Slot: new(int32(2)), Seat: 2}})
	want(t, "results", got.GetPosition().GetOutcome().GetResults(), []gamesv1.Result{win, loss})

	got = must(u.apply("2048", "0,2,0,0/0,0,0,0/0,0,0,0/0,2,0,0", &gamesv1.Move{Notation: "UP"}))
	want(t, "top row", got.GetPosition().GetG2048().GetRows()[0].GetCells(), []int32{0, 4, 0, 0})
	want(t, "new tile", got.GetLastMove().GetG2048().GetAppeared(), &gamesv1.G2048Tile{Row: 4, Column: 4, Value: 2})
}

func TestChanceIsFreshUnlessSeeded(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	deal := func(seed *int64) string {
		return must(u.NewPosition(u.ctx, &gamesv1.NewPositionRequest{Game: "Diamantes", Seed: seed})).GetPosition().GetNotation()
	}
	want(t, "two deals from seed 0", deal(new(int64)), deal(new(int64)))
	if one, other := deal(nil), deal(nil); one == other {
		t.Errorf("two deals without a seed are both %s", one)
	}
}

func TestAnErrorsReasonIsInTheTrailerToo(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	var trailer metadata.MD
	_, err := u.NewPosition(u.ctx, &gamesv1.NewPositionRequest{Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32)}}, grpc.Trailer(&trailer))
	wantRefusal(t, err, "INVALID_OPTION", "4 to 99")
	want(t, "trailer", trailer.Get("gamesd-reason"), []string{"INVALID_OPTION"})
}
