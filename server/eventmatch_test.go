package server

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (u *user) attachWith(attach *gamesv1.Attach) session {
	stream := must(u.Play(u.ctx))
	check(stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: attach}}))
	return session{stream, must(stream.Recv()).GetMatch()}
}

func TestTheNewestEventHasTheMatchThatANewStreamOpensWith(t *testing.T) {
	ana := newRig(t, Config{}).register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Position: "0,0,0,0/0,0,0,0/1,1,0,0/1,2,2,3"}).GetId()
	attach := &gamesv1.Attach{MatchId: id, IncludeMatch: true, IncludePreviews: true, IncludeLegalMoves: true}
	whole, plain := ana.attachWith(attach), ana.attachWith(&gamesv1.Attach{MatchId: id, IncludePreviews: true, IncludeLegalMoves: true})
	want(t, "previews", len(whole.match.GetPosition().GetDiamantes().GetRows()[3].GetPreviews()), 4)
	for _, word := range []string{"draw", "3,1", "undo", "3,1", "4,2", "4,4"} {
		_, events := whole.act(word, 0)
		for i, e := range events {
			if i == len(events)-1 {
				want(t, "the match after "+word, e.GetMatch(), ana.attachWith(attach).match)
				e.Match = nil
			}
			want(t, "the rest of the event", e, plain.event())
		}
	}
}

func TestAReplayedEventCallsForNoMoveThoughItsMatchSaysWhoseTurnItIs(t *testing.T) {
	ana, _, id := newRig(t, Config{}).duel()
	e := ana.attachWith(&gamesv1.Attach{MatchId: id, AfterSequence: new(int32(1)), IncludeMatch: true}).event()
	want(t, "the event's your_turn", e.GetYourTurn(), false)
	want(t, "the match's your_turn", e.GetMatch().GetYourTurn(), true)
}
