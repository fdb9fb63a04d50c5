package main

import (
	"context"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// serveMock starts a server for behaviour that a real one cannot be made to
// show, and returns its address.
func serveMock(t *testing.T, register func(*grpc.Server)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := grpc.NewServer()
	register(server)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func refusal(code codes.Code, reason, message string) error {
	detailed, _ := status.New(code, message).WithDetails(&errdetails.ErrorInfo{Domain: "gamesd", Reason: reason})
	return detailed.Err()
}

// An escapeServer puts terminal escape sequences in every string that it sends.
type escapeServer struct {
	gamesv1.UnimplementedRulesServiceServer
}

const withEscapes = "a\x1b]0;b\a\r\u009bc"

func (escapeServer) ListGames(context.Context, *gamesv1.ListGamesRequest) (*gamesv1.ListGamesResponse, error) {
	return &gamesv1.ListGamesResponse{Games: []*gamesv1.Game{{Id: "alak", Summary: withEscapes, Rules: withEscapes, Levels: []string{withEscapes}}}}, nil
}

func (escapeServer) ListMoves(context.Context, *gamesv1.ListMovesRequest) (*gamesv1.ListMovesResponse, error) {
	return nil, status.Error(codes.InvalidArgument, withEscapes)
}

func (escapeServer) ApplyMoves(context.Context, *gamesv1.ApplyMovesRequest) (*gamesv1.ApplyMovesResponse, error) {
	return nil, refusal(codes.InvalidArgument, "INVALID_POSITION", withEscapes)
}

func TestEscapeSequencesFromAServerAreRemoved(t *testing.T) {
	t.Parallel()
	address := serveMock(t, func(s *grpc.Server) { gamesv1.RegisterRulesServiceServer(s, escapeServer{}) })
	got, _ := runPiped(t, "games\nrules alak\nmoves alak x\nclassic 2048\n[[2]] up\n", "--server", address)
	if strings.ContainsAny(got, "\x1b\a\r\u009b") || strings.Count(got, "a]0;bc") != 6 {
		t.Errorf("got %q", got)
	}
}

// A rotatingServer accepts each move, and then ends the stream as if the token
// had been rotated before the machine replied.
type rotatingServer struct {
	gamesv1.UnimplementedPlayerServiceServer
	gamesv1.UnimplementedMatchServiceServer
	moves atomic.Int32
}

func (*rotatingServer) GetPlayer(context.Context, *gamesv1.GetPlayerRequest) (*gamesv1.GetPlayerResponse, error) {
	return &gamesv1.GetPlayerResponse{Player: &gamesv1.Player{Name: "ana"}}, nil
}

func (r *rotatingServer) Play(stream gamesv1.MatchService_PlayServer) error {
	match := &gamesv1.Match{
		Id: "m", Sequence: 1, SeatToMove: 1, YourTurn: true, YourSeats: []int32{1},
		Seats: []*gamesv1.Seat{{Number: 2, Kind: gamesv1.SeatKind_SEAT_KIND_MACHINE}},
	}
	moved := &gamesv1.MatchEvent{Sequence: 2, SeatToMove: 2, State: gamesv1.MatchState_MATCH_STATE_PLAYING}
	moved.Match = &gamesv1.Match{Id: "m", Sequence: 2, SeatToMove: 2, YourSeats: match.YourSeats, Seats: match.Seats}
	_, _ = stream.Recv()
	_ = stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Match{Match: match}})
	if _, err := stream.Recv(); err != nil {
		return err
	}
	r.moves.Add(1)
	_ = stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Event{Event: moved}})
	_ = stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Accepted{Accepted: &gamesv1.Accepted{}}})
	return refusal(codes.Unauthenticated, "INVALID_TOKEN", "the token was replaced")
}

func TestAMoveIsNotMadeAgainWhenTheTokenChangesAfterIt(t *testing.T) {
	t.Parallel()
	r := &rotatingServer{}
	cmd := gamecli(t, t.TempDir(), "--match", "m", "--server", serveMock(t, func(s *grpc.Server) {
		gamesv1.RegisterPlayerServiceServer(s, r)
		gamesv1.RegisterMatchServiceServer(s, r)
	}))
	cmd.Env, cmd.Stdin = append(cmd.Env, "GAMECLI_TOKEN=secret"), strings.NewReader("wait\n4,2\n")
	if output, _ := cmd.CombinedOutput(); r.moves.Load() != 1 || !strings.Contains(string(output), "that is done") {
		t.Errorf("the server got %d moves:\n%s", r.moves.Load(), output)
	}
}

func TestACallThatTheServerLacks(t *testing.T) {
	t.Parallel()
	got, err := runPiped(t, "", "games", "--json", "--server", serveMock(t, func(*grpc.Server) {}))
	if err == nil || !strings.Contains(got, "this server is too old to do that") || !strings.Contains(got, "NOT_ALLOWED") {
		t.Errorf("%v:\n%s", err, got)
	}
}
