package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A player makes legal moves on a Play stream, in one match after another.
type player struct {
	account
	request *gamesv1.CreateMatchRequest

	id       string
	stream   gamesv1.MatchService_PlayClient // nil between matches
	sequence int32
	position *gamesv1.Position
	legal    []*gamesv1.Move
	yourTurn bool
	outcome  *gamesv1.Outcome // nil until the match is over
	traffic  *traffic         // recorded if not nil
}

func newPlayer(ctx context.Context, addr string, request *gamesv1.CreateMatchRequest) (*player, error) {
	a, err := register(ctx, addr)
	return &player{account: a, request: request}, err
}

// newPlayers returns a step for each of so many players, which makes that player's next move.
func newPlayers(ctx context.Context, addr string, count int, request *gamesv1.CreateMatchRequest) ([]step, error) {
	return parallel(count, func(int) (step, error) {
		p, err := newPlayer(ctx, addr, request)
		return p.move, err
	})
}

func (p *player) begin() error {
	created, err := p.CreateMatch(p.ctx, p.request)
	if err != nil {
		return err
	}
	return p.attach(created.GetMatch().GetId())
}

func (p *player) attach(id string) (err error) {
	p.outcome = nil
	if p.stream, err = p.Play(p.ctx); err != nil {
		return err
	}
	attach := &gamesv1.Attach{MatchId: id, IncludeLegalMoves: p.request.GetIncludeLegalMoves()}
	if err := p.stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: attach}}); err != nil {
		return err
	}
	first, err := p.receive()
	m := first.GetMatch()
	p.id, p.sequence, p.position, p.legal = id, m.GetSequence(), m.GetPosition(), m.GetLegalMoves()
	p.yourTurn, p.outcome = m.GetYourTurn(), m.GetOutcome()
	return err
}

var pushes = []string{"up", "down", "left", "right"}

// choose needs no rules: it takes a listed move, any push of the 2048 puzzle, or a
// full cell of the bottom row at Diamantes.
func (p *player) choose() string {
	if len(p.legal) > 0 {
		return p.legal[rand.N(len(p.legal))].GetNotation()
	}
	rows := p.position.GetDiamantes().GetRows()
	if rows == nil {
		return pushes[rand.N(len(pushes))]
	}
	for {
		if column := rand.N(len(rows)); rows[len(rows)-1].GetCells()[column] != 0 {
			return fmt.Sprintf("%d,%d", len(rows), column+1)
		}
	}
}

// move returns once a move is acknowledged. It begins a match if there is none.
func (p *player) move() error {
	if p.stream == nil {
		if err := p.begin(); err != nil {
			return err
		}
	}
	if err := p.sendMove(); err != nil {
		return err
	}
	for {
		switch resp, err := p.receive(); {
		case err != nil:
			return err
		case resp.GetAccepted() == nil:
		case p.outcome != nil:
			return p.leave()
		default:
			return nil
		}
	}
}

func (p *player) sendMove() error {
	action := &gamesv1.Action{ExpectedSequence: p.sequence, Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: p.choose()}}}
	req := &gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action}}
	if p.traffic != nil {
		p.traffic.moves++
		p.traffic.sent += proto.Size(req)
	}
	return p.stream.Send(req)
}

func (p *player) receive() (*gamesv1.PlayResponse, error) {
	resp, err := p.stream.Recv()
	if p.traffic != nil {
		p.traffic.replies = append(p.traffic.replies, resp)
	}
	if e := resp.GetEvent(); e != nil {
		p.sequence, p.position, p.legal = e.GetSequence(), e.GetPosition(), e.GetLegalMoves()
		p.yourTurn, p.outcome = e.GetYourTurn(), e.GetEnded().GetOutcome()
	}
	if refused := resp.GetRefused(); refused != nil {
		err = status.Error(codes.Code(refused.GetCode()), refused.GetMessage())
	}
	return resp, err
}

func (p *player) leave() error {
	stream := p.stream
	p.stream = nil
	if err := stream.CloseSend(); err != nil {
		return err
	}
	if _, err := stream.Recv(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("the stream did not end with its match: %w", err)
	}
	return nil
}

func diamantes(size int32, opponent string) *gamesv1.CreateMatchRequest {
	return &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: opponent, Options: &gamesv1.GameOptions{Size: &size}}
}

var new2048 = &gamesv1.CreateMatchRequest{Game: "2048"}
