package server

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
)

// BenchmarkMovesWhileGuessing times a player's move, and the answer of the machine easy, over gRPC on
// files. Each guess comes from a new address, so that no limit stops it and the pool always has a queue.
func BenchmarkMovesWhileGuessing(b *testing.B) {
	for _, guessers := range []int{0, 50} {
		b.Run(fmt.Sprint(guessers, " guessers"), func(b *testing.B) {
			s := must(New(Config{DataDir: b.TempDir(), TrustedProxies: behindProxy.TrustedProxies, Unlimited: true}))
			listener, token := must(net.Listen("tcp", "127.0.0.1:0")), rand.Text()
			ctx, cancel := context.WithCancel(b.Context())
			var running sync.WaitGroup
			defer running.Wait()
			defer cancel()
			running.Go(func() { check(s.Serve(ctx, listener)) })
			conn := must(grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithPerRPCCredentials(bearer(token))))
			defer conn.Close()
			ana := &user{PlayerServiceClient: gamesv1.NewPlayerServiceClient(conn), MatchServiceClient: gamesv1.NewMatchServiceClient(conn), ctx: ctx}
			must(ana.Register(ctx, &gamesv1.RegisterRequest{Name: "ana", Token: token}))
			ana.changePassword(oldPassword)

			var sent, answered atomic.Int32
			for range guessers {
				running.Go(func() {
					for ; ctx.Err() == nil; answered.Add(1) {
						from := metadata.AppendToOutgoingContext(ctx, access.ForwardedFor, fmt.Sprintf("2001:db8:%x::", sent.Add(1)))
						_, _ = ana.SignIn(from, &gamesv1.SignInRequest{Name: "ana", Password: newPassword})
					}
				})
			}
			var m *gamesv1.Match
			var moves, answers []time.Duration
			for b.Loop() {
				if !m.GetYourTurn() {
					m = ana.awaitTurn(ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "easy"}).GetId())
				}
				began := time.Now()
				ana.do(m.GetId(), m.GetLegalMoves()[0].GetNotation())
				moved := time.Now()
				m = ana.awaitTurn(m.GetId())
				moves, answers = append(moves, moved.Sub(began)), append(answers, time.Since(moved))
			}
			for name, times := range map[string][]time.Duration{"move": moves, "machine": answers} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
				b.ReportMetric(times[len(times)*999/1000].Seconds()*1000, name+"-p99.9-ms")
			}
			b.ReportMetric(float64(answered.Load())/b.Elapsed().Seconds(), "guesses/s")
		})
	}
}
