package learn

import (
	"context"
	"errors"
	"io"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A pendingReview is a review that arrives while a replay goes on, since that of a long match
// takes many seconds. The zero pendingReview is finished, and has no moves.
type pendingReview struct {
	moves    []*gamesv1.ReviewMatchResponse // those taken from incoming
	incoming <-chan reviewMessage           // nil once the review has ended
	err      error                          // why it ended early
}

type reviewMessage struct {
	move *gamesv1.ReviewMatchResponse
	err  error
}

// startReview returns once the server has accepted or refused. The review goes on until ctx ends.
func (g *group) startReview(ctx context.Context, m *gamesv1.Match) (*pendingReview, error) {
	r := &pendingReview{}
	if last := g.lastReview; last.match.GetId() == m.GetId() && last.match.GetSequence() == m.GetSequence() {
		r.moves = last.moves
	}
	if len(r.moves) == int(m.GetMoveCount()) {
		return r, nil
	}
	return r, g.API.SignInIfRefused(ctx, func() error {
		stream, err := g.API.Analysis.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: m.GetId()})
		if err != nil {
			return err
		}
		first, err := stream.Recv()
		if err != nil {
			return err
		}
		incoming := make(chan reviewMessage)
		r.incoming = incoming
		go func() {
			for next := (reviewMessage{move: first}); ; next.move, next.err = stream.Recv() {
				select {
				case incoming <- next:
				case <-ctx.Done():
					return
				}
			}
		}()
		return nil
	})
}

// of returns the review of a move, or nil if await has not taken it.
func (r *pendingReview) of(number int32) *gamesv1.ReviewMatchResponse {
	if number < 1 || int(number) > len(r.moves) {
		return nil
	}
	return r.moves[number-1]
}

// isDue tells whether the review of a move may yet come.
func (r *pendingReview) isDue(number int32) bool {
	return r.incoming != nil && int(number) > len(r.moves)
}

// await blocks while the review of a move is due, and ctx has not ended.
func (r *pendingReview) await(ctx context.Context, number int32) {
	for r.isDue(number) {
		select {
		case <-ctx.Done():
			return
		case next := <-r.incoming:
			r.add(next)
		}
	}
}

func (r *pendingReview) add(next reviewMessage) {
	if next.err == nil {
		r.moves = append(r.moves, next.move)
	} else if r.incoming = nil; !errors.Is(next.err, io.EOF) {
		r.err = next.err
	}
}
