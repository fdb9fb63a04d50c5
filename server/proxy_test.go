package server

import (
	"fmt"
	"net/netip"
	"testing"

	"google.golang.org/grpc/metadata"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestLimitsGoByTheAddressThatATrustedProxyForwards(t *testing.T) {
	t.Parallel()
	for trusted, anotherAddress := range map[string]string{"127.0.0.0/8": "", "192.0.2.200/32": "LIMIT_EXCEEDED"} {
		r := newRig(t, Config{Page: testPage, TrustedProxies: []netip.Prefix{netip.MustParsePrefix(trusted)}, Limits: Limits{RegistrationsPerHour: 1}})
		u, b, count := r.connect(""), r.browser(plainHTTP1), 0
		name := func() string { count++; return fmt.Sprint("player", count) }
		native := func(forwarded string) string {
			ctx := metadata.AppendToOutgoingContext(u.ctx, "x-forwarded-for", forwarded)
			return reasonOf(errOf(u.Register(ctx, &gamesv1.RegisterRequest{Name: name()})))
		}
		bridged := func(forwarded string) string {
			return b.with("X-Forwarded-For", forwarded).post("PlayerService/Register", `{"name": "`+name()+`"}`).Header.Get("Gamesd-Reason")
		}
		want(t, "the first", native("192.0.2.1"), "")
		want(t, "its address over HTTP", bridged("192.0.2.1"), "LIMIT_EXCEEDED")
		want(t, "its address after a forged one", native("192.0.2.7, 192.0.2.1"), "LIMIT_EXCEEDED")
		want(t, "another address in gRPC", native("192.0.2.2"), anotherAddress)
		want(t, "another address over HTTP", bridged("192.0.2.3"), anotherAddress)
	}
}

func TestATrustedProxyMayHaveAllTheConnections(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, Limits: Limits{Connections: 3, ConnectionsPerAddress: 1}})
	for n := range 4 {
		u := r.connect("")
		want(t, fmt.Sprint("connection ", n+1, " works"), errOf(u.ListGames(u.ctx, nil)) == nil, n < 3)
	}
}
