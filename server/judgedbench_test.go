package server

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// BenchmarkReportGames reports games of Diamantes over gRPC, in batches of 100, to a server on files. An
// operation is one game, which should cost the same in both sizes; -benchtime 79600x fills the larger.
func BenchmarkReportGames(b *testing.B) {
	for _, size := range []struct{ entrants, deals int32 }{{10, 50}, {200, 2}} {
		b.Run(fmt.Sprint(size.entrants, " entrants"), func(b *testing.B) {
			teacher, req := serveForBenchmark(b), judging("diamantes", numberedPrograms(int(size.entrants))...)
			req.Deals = size.deals
			s := teacher.schedule(teacher.organise(req))
			var byDeal []*gamesv1.JudgedGame
			for deal := range size.deals {
				g, _ := playPairing("diamantes", s, &gamesv1.Pairing{Deal: deal}, 1<<20)
				byDeal = append(byDeal, g)
			}
			b.ReportAllocs()
			b.ResetTimer()
			var id string
			var batch []*gamesv1.JudgedGame
			for i := range b.N {
				p := s.GetPairings()[i%len(s.GetPairings())]
				if p.GetNumber() == 0 {
					id = teacher.organise(req)
				}
				g := byDeal[p.GetDeal()]
				batch = append(batch, &gamesv1.JudgedGame{Pairing: p.GetNumber(), Moves: g.GetMoves(), TurnMicroseconds: g.GetTurnMicroseconds()})
				if len(batch) == 100 || i == b.N-1 {
					must(teacher.report(id, batch...))
					batch = nil
				}
			}
		})
	}
}

// serveForBenchmark starts a server with no limits, and returns a player who can only call ContestService.
func serveForBenchmark(b *testing.B) *user {
	s, listener := must(New(Config{DataDir: b.TempDir(), Unlimited: true})), must(net.Listen("tcp", "127.0.0.1:0"))
	served, token := make(chan error, 1), rand.Text()
	go func() { served <- s.Serve(context.Background(), listener) }()
	conn := must(grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithPerRPCCredentials(bearer(token))))
	b.Cleanup(func() {
		conn.Close()
		check(s.Close())
		check(<-served)
	})
	must(gamesv1.NewPlayerServiceClient(conn).Register(b.Context(), &gamesv1.RegisterRequest{Name: "teacher", Token: token}))
	return &user{ctx: b.Context(), conn: conn}
}
