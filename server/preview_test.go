package server

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// previewOf returns what a position's previews say that a move would do, as its effect would say it.
func previewOf(p *gamesv1.Position, move *gamesv1.Move) proto.Message {
	for _, preview := range p.GetAlak().GetPreviews() {
		if proto.Equal(preview.GetMove(), move.GetAlak()) {
			return preview.GetEffect()
		}
	}
	for _, preview := range p.GetG2048().GetPreviews() {
		if preview.GetDirection() == move.GetG2048().GetDirection() {
			return &gamesv1.G2048Effect{Slides: preview.GetSlides()}
		}
	}
	rows, pick, effect := p.GetDiamantes().GetRows(), move.GetDiamantes(), &gamesv1.DiamantesEffect{}
	for bit := range int32(9) {
		if row, column := pick.GetRow()+bit/3-1, pick.GetColumn()+bit%3-1; rows[pick.GetRow()-1].GetPreviews()[pick.GetColumn()-1]>>bit&1 != 0 {
			effect.Removed = append(effect.Removed, &gamesv1.DiamantesCell{Row: row, Column: column, Value: rows[row-1].GetCells()[column-1]})
		}
	}
	return effect
}

func previewCount(p *gamesv1.Position) int {
	count := len(p.GetAlak().GetPreviews()) + len(p.GetG2048().GetPreviews())
	for _, row := range p.GetDiamantes().GetRows() {
		count += len(slices.DeleteFunc(slices.Clone(row.GetPreviews()), func(bits int32) bool { return bits == 0 }))
	}
	return count
}

// wantSlides checks that a push's slides start from one board and, with the new tile, make the other.
func wantSlides(t *testing.T, before, after *gamesv1.G2048Board, effect *gamesv1.G2048Effect) {
	t.Helper()
	var sources, destinations, sums [4][4]int32
	put := func(board *[4][4]int32, tile *gamesv1.G2048Tile) {
		board[tile.GetRow()-1][tile.GetColumn()-1] = tile.GetValue()
	}
	for _, slide := range effect.GetSlides() {
		put(&sources, slide.GetSource())
		put(&destinations, slide.GetDestination())
		sums[slide.GetDestination().GetRow()-1][slide.GetDestination().GetColumn()-1] += slide.GetSource().GetValue()
	}
	want(t, "the sum of the tiles that arrive in each cell", sums, destinations)
	if effect.GetAppeared() != nil {
		put(&destinations, effect.GetAppeared())
	}
	for r := range 4 {
		want(t, "the sources", sources[r][:], before.GetRows()[r].GetCells())
		want(t, "the destinations", destinations[r][:], after.GetRows()[r].GetCells())
	}
}

func TestPreviewsSayWhatEachMoveDoes(t *testing.T) {
	u, random := newRig(t, Config{}).connect(""), rand.New(rand.NewPCG(1, 2))
	for _, game := range must(u.ListGames(t.Context(), &gamesv1.ListGamesRequest{})).GetGames() {
		apply := func(position string, moves ...*gamesv1.Move) *gamesv1.ApplyMovesResponse {
			return must(u.ApplyMoves(t.Context(), &gamesv1.ApplyMovesRequest{Game: game.GetId(), Position: position, Moves: moves, Seed: new(int64(1)), IncludePreviews: true}))
		}
		p := apply(must(u.NewPosition(t.Context(), &gamesv1.NewPositionRequest{Game: game.GetId(), Seed: new(int64(1))})).GetPosition().GetNotation()).GetPosition()
		if p.GetBoard() == nil { // previews are part of a typed board
			continue
		}
		for range 40 {
			moves := must(u.ListMoves(t.Context(), &gamesv1.ListMovesRequest{Game: game.GetId(), Position: p.GetNotation()})).GetMoves()
			want(t, "the number of previews in "+p.GetNotation(), previewCount(p), len(moves))
			if len(moves) == 0 {
				break
			}
			for _, move := range moves {
				resp := apply(p.GetNotation(), move)
				moved := resp.GetLastMove().ProtoReflect()
				effect := moved.Get(moved.WhichOneof(moved.Descriptor().Oneofs().ByName("effect"))).Message().Interface()
				if push, ok := effect.(*gamesv1.G2048Effect); ok {
					wantSlides(t, p.GetG2048(), resp.GetPosition().GetG2048(), push)
					push.Appeared = nil
				}
				want(t, fmt.Sprintf("the preview of %s in %s", move.GetNotation(), p.GetNotation()), previewOf(p, move), effect)
			}
			p = apply(p.GetNotation(), moves[random.IntN(len(moves))]).GetPosition()
		}
	}
}

func TestStreamWithPreviewsHasTheLastPositions(t *testing.T) {
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
	ana.do(id, "left", "up", "undo", "right", "down", "left", "up", "right", "resign")
	positions := must(ana.ListPositions(t.Context(), &gamesv1.ListPositionsRequest{MatchId: id, IncludePreviews: true})).GetPositions()
	watch := func(previews bool) (withPosition []*gamesv1.MatchEvent) {
		messages, err := drain(must(ana.WatchMatch(t.Context(), &gamesv1.WatchMatchRequest{MatchId: id, AfterSequence: new(int32), IncludePreviews: previews})))
		check(err)
		for _, message := range messages {
			if e := message.GetEvent(); e.GetMoved() != nil && e.GetPosition() != nil {
				withPosition = append(withPosition, e)
			}
		}
		return withPosition
	}
	want(t, "the moves with a position, without previews", len(watch(false)), 0)
	events := watch(true)
	want(t, "the moves with a position", len(events), 4)
	for i, e := range events {
		before, after := positions[i+2], positions[i+3]
		want(t, "the position", e.GetPosition(), after.GetPosition())
		want(t, "the move", e.GetMoved(), after.GetLastMove())
		wantSlides(t, before.GetPosition().GetG2048(), e.GetPosition().GetG2048(), e.GetMoved().GetG2048())
	}
}
