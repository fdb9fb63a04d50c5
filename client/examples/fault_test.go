//go:build clients

package examples_test

import (
	"context"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// faultMessage has a proxy's words in it, so that only the reason marks it as gamesd's.
const faultMessage = "a fault that mentions RST_STREAM"

// A faultyServer seats a player, and then fails the stream as gamesd does after a
// fault of its own, which no request to a real gamesd can bring about.
type faultyServer struct {
	gamesv1.UnimplementedPlayerServiceServer
	gamesv1.UnimplementedMatchServiceServer
	streams atomic.Int32
}

var waitingMatch = &gamesv1.Match{Id: "waiting", YourSeats: []int32{1}, State: gamesv1.MatchState_MATCH_STATE_WAITING}

func (*faultyServer) Register(_ context.Context, r *gamesv1.RegisterRequest) (*gamesv1.RegisterResponse, error) {
	return &gamesv1.RegisterResponse{Token: r.GetToken()}, nil
}

func (*faultyServer) CreateMatch(context.Context, *gamesv1.CreateMatchRequest) (*gamesv1.CreateMatchResponse, error) {
	return &gamesv1.CreateMatchResponse{Match: waitingMatch}, nil
}

func (s *faultyServer) Play(stream gamesv1.MatchService_PlayServer) error {
	if s.streams.Add(1) > 1 {
		stream.SetTrailer(metadata.Pairs("gamesd-reason", "INVALID_REQUEST"))
		return status.Error(codes.InvalidArgument, "the client resumed")
	}
	if err := stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Match{Match: waitingMatch}}); err != nil {
		return err
	}
	stream.SetTrailer(metadata.Pairs("gamesd-reason", "INTERNAL"))
	return must(status.New(codes.Internal, faultMessage).WithDetails(&errdetails.ErrorInfo{Domain: "gamesd", Reason: "INTERNAL"})).Err()
}

func TestNoStreamResumesAfterTheServersOwnFault(t *testing.T) {
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			d := serveTLS(t) // only to make a certificate
			server := grpc.NewServer(grpc.Creds(must(credentials.NewServerTLSFromFile(d.certificate(), d.key()))))
			defer server.Stop()
			faulty := new(faultyServer)
			gamesv1.RegisterPlayerServiceServer(server, faulty)
			gamesv1.RegisterMatchServiceServer(server, faulty)
			listener := must(net.Listen("tcp", "127.0.0.1:0"))
			go func() { _ = server.Serve(listener) }()
			d.address = strings.Replace(listener.Addr().String(), "127.0.0.1", "localhost", 1)

			if output, err := d.example(language, "stream").wait(); err == nil || !strings.HasSuffix(output, "INTERNAL: "+faultMessage+"\n") {
				t.Errorf("got %v:\n%s", err, output)
			}
		})
	}
}
