package crashtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A bot plays one match after another, in every seat, and holds the server to
// all that it has acknowledged. It uses the bare API, so that no retry of the
// client package can hide a loss.
type bot struct {
	name, game string
	rng        *rand.Rand

	matches    []*gamesv1.Match // each as last acknowledged
	verified   int              // how many of them were found finished after a restart
	unanswered *gamesv1.ActRequest
}

func (b *bot) signed(ctx context.Context) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token(b.name))
}

func (b *bot) register(ctx context.Context, conn *grpc.ClientConn) error {
	_, err := gamesv1.NewPlayerServiceClient(conn).Register(ctx, &gamesv1.RegisterRequest{Name: b.name, Token: token(b.name)})
	return err
}

func over(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

// step makes one request.
func (b *bot) step(ctx context.Context, conn *grpc.ClientConn) error {
	ctx, service := b.signed(ctx), gamesv1.NewMatchServiceClient(conn)
	if len(b.matches) == 0 || over(b.matches[len(b.matches)-1]) {
		return b.create(ctx, service)
	}
	m := b.matches[len(b.matches)-1]
	if b.unanswered == nil {
		if b.rng.IntN(50) == 0 {
			_, err := service.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: m.GetId()})
			return err
		}
		move := m.GetLegalMoves()[b.rng.IntN(len(m.GetLegalMoves()))]
		b.unanswered = &gamesv1.ActRequest{
			MatchId: m.GetId(), IncludeLegalMoves: true,
			Action: &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: move}, ExpectedSequence: m.GetSequence()},
		}
	}
	return b.act(ctx, service)
}

func (b *bot) create(ctx context.Context, service gamesv1.MatchServiceClient) error {
	req := &gamesv1.CreateMatchRequest{Game: b.game, RequestId: strconv.Itoa(len(b.matches)), IncludeLegalMoves: true}
	if b.game != "2048-random" {
		req.Opponent = "me"
	}
	resp, err := service.CreateMatch(ctx, req)
	if err == nil {
		b.matches = append(b.matches, resp.GetMatch())
	}
	return err
}

func (b *bot) act(ctx context.Context, service gamesv1.MatchServiceClient) error {
	resp, err := service.Act(ctx, b.unanswered)
	if err != nil {
		return err
	}
	last := &b.matches[len(b.matches)-1]
	if got, want := resp.GetMatch().GetMoveCount(), (*last).GetMoveCount()+1; got != want {
		return fmt.Errorf("match %s has %d moves, want %d", (*last).GetId(), got, want)
	}
	*last, b.unanswered = resp.GetMatch(), nil
	return nil
}

// verify sends again what was not answered, and then compares the scores and
// each match that a kill could have harmed.
func (b *bot) verify(ctx context.Context, conn *grpc.ClientConn) error {
	ctx, service := b.signed(ctx), gamesv1.NewMatchServiceClient(conn)
	if b.unanswered != nil {
		if err := b.act(ctx, service); err != nil {
			return err
		}
	}
	for _, acknowledged := range b.matches[b.verified:] {
		resp, err := service.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: acknowledged.GetId(), IncludeLegalMoves: true})
		if err != nil {
			return err
		}
		if !proto.Equal(resp.GetMatch(), acknowledged) {
			return fmt.Errorf("a match is\n%v\nbut was acknowledged as\n%v", resp.GetMatch(), acknowledged)
		}
		if over(acknowledged) {
			b.verified++
		}
	}
	return b.verifyScores(ctx, conn)
}

func (b *bot) verifyScores(ctx context.Context, conn *grpc.ClientConn) error {
	resp, err := gamesv1.NewPlayerServiceClient(conn).GetScores(ctx, &gamesv1.GetScoresRequest{})
	if err != nil {
		return err
	}
	var got tally
	for _, score := range resp.GetScores() {
		got = tally{got.wins + score.GetWins(), got.losses + score.GetLosses(), got.draws + score.GetDraws()}
	}
	count := map[gamesv1.Result]int32{}
	for _, m := range b.matches {
		for _, result := range m.GetOutcome().GetResults() {
			count[result]++
		}
	}
	want := tally{count[gamesv1.Result_RESULT_WIN], count[gamesv1.Result_RESULT_LOSS], count[gamesv1.Result_RESULT_DRAW]}
	if got != want {
		return fmt.Errorf("the scores are %+v, but the finished matches make %+v", got, want)
	}
	return nil
}
