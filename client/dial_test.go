package client_test

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var addresses = map[string]string{
	"":                    "localhost:2048",
	" Games.Example.org ": "games.example.org:2048",
	":80":                 "localhost:80",
	"10.0.0.7:02049":      "10.0.0.7:2049",
	"::1":                 "[::1]:2048",
	"[0:0::1]":            "[::1]:2048",
	"[fe80::1%eth0]:1":    "[fe80::1%eth0]:1",
	"host:0":              "",
	"host:65536":          "",
	"host:http":           "",
	"http://host":         "",
	"http://host:2048":    "",
	"two words":           "",
}

func TestParseAddress(t *testing.T) {
	for text, want := range addresses {
		if got, err := client.ParseAddress(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func FuzzParseAddress(f *testing.F) {
	for text := range addresses {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if address, err := client.ParseAddress(text); err == nil {
			if again, err := client.ParseAddress(address); again != address {
				t.Errorf("%q became %q, and then %q, %v", text, address, again, err)
			}
		}
	})
}

func wantError(t *testing.T, err error, code codes.Code, words string) {
	t.Helper()
	if s := status.Convert(err); s.Code() != code || !strings.Contains(s.Message(), words) {
		t.Errorf("got %v, want %v with %q", err, code, words)
	}
}

func TestDialErrorsDescribeWhatIsAtTheAddress(t *testing.T) {
	srv := newTestServer(t, nil)
	_, err := client.DialRemote(t.Context(), srv.address)
	wantError(t, err, codes.Unavailable, srv.address+" does not answer in TLS")

	srv.stop()
	srv.start(selfSigned())
	_, err = client.Dial(t.Context(), srv.address, client.WithPlaintext())
	wantError(t, err, codes.Unavailable, "whether it serves TLS")

	srv.stop()
	_, err = client.Dial(t.Context(), srv.address)
	wantError(t, err, codes.Unavailable, "no server answers at "+srv.address)

	web := httptest.NewServer(nil)
	defer web.Close()
	_, err = client.Dial(t.Context(), web.Listener.Addr().String())
	wantError(t, err, codes.Unavailable, "does not answer as gamesd does")
}

func TestDialNamesTheLimitOnConnections(t *testing.T) {
	srv, certificate := newTestServer(t, nil), selfSigned()
	srv.limits.ConnectionsPerAddress = 1
	pin := client.WithFingerprint(fingerprint(certificate))
	srv.stop()
	srv.start(certificate)
	player(t, srv.address, "ana", pin)

	_, onLoopback := client.Dial(t.Context(), srv.address, pin)
	_, remote := client.DialRemote(t.Context(), srv.address, pin)
	_, plaintext := client.DialRemote(t.Context(), srv.address, client.WithPlaintext())
	for _, err := range []error{onLoopback, remote, plaintext} {
		wantError(t, err, codes.Unavailable, "too many connections, in all or from your address")
	}
}

func TestTryingTLSDoesNotUseUpTheLastConnection(t *testing.T) {
	srv := newTestServer(t, nil)
	srv.limits.ConnectionsPerAddress = 1
	for range 40 { // a client that does not wait for the close is refused only now and then
		srv.stop()
		srv.start(nil)
		c, err := client.Dial(t.Context(), srv.address)
		if err != nil {
			t.Fatal(err)
		}
		c.Close()
	}
}

func TestLoopbackUsesTLSOnlyIfTheServerDoes(t *testing.T) {
	srv, certificate := newTestServer(t, nil), selfSigned()
	c := player(t, srv.address, "ana", client.WithFingerprint(fingerprint(certificate)))
	for _, served := range []*tls.Certificate{certificate, nil} {
		secure := served != nil
		srv.stop()
		srv.start(served)
		must(c.Players.GetPlayer(t.Context(), &gamesv1.GetPlayerRequest{}))
		if got := c.Certificate(); (got != nil) != secure || secure && got.Trusted {
			t.Errorf("with TLS %v the certificate is %+v", secure, got)
		}
	}
}

// failingDialer dials address, except while failure holds an error.
func failingDialer(address string) (_ client.Option, failure *atomic.Pointer[error]) {
	failure = new(atomic.Pointer[error])
	return client.WithDialer(func(context.Context) (net.Conn, error) {
		if err := failure.Load(); err != nil {
			return nil, *err
		}
		return net.Dial("tcp", address)
	}), failure
}

func TestADialerErrorIsReturnedUnchanged(t *testing.T) {
	srv := newTestServer(t, nil)
	r := newFlakyProxy(t, srv.address)
	stuck := errors.New("process 42 holds the directory and does not answer")
	dialer, failure := failingDialer(r.address)
	c := player(t, "the embedded server", "ana", dialer)
	session := play(t, c, startMatch(t, c, player(t, srv.address, "ben")))

	failure.Store(&stuck)
	r.disconnect()
	if !must(session.Next(t.Context())).Lost {
		t.Error("the session did not tell of the loss")
	}
	_, fromCall := c.Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{})
	_, fromDial := client.Dial(t.Context(), "the embedded server", dialer)
	for _, err := range []error{fromCall, fromDial} {
		if !errors.Is(err, stuck) || err.Error() != stuck.Error() || status.Convert(err).Message() != stuck.Error() {
			t.Errorf("got %v", err)
		}
	}

	failure.Store(nil)
	if !must(session.Next(t.Context())).Restored {
		t.Error("the session did not wait for the dialer")
	}
}

func TestACallNeverFailsWithTheDialerErrorOfTheOneBefore(t *testing.T) {
	r := newFlakyProxy(t, newTestServer(t, nil).address)
	dialer, failure := failingDialer(r.address)
	c := player(t, "the embedded server", "ana", dialer)
	for call := range 2000 { // only now and then does a call begin before gRPC has changed its state
		want := fmt.Errorf("the failure of call %d", call)
		if failure.Store(&want); call == 0 {
			r.disconnect()
		}
		if _, err := c.Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{}); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	failure.Store(nil)
	must(c.Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{}))
}

// beforeSending is credentials that add nothing. gRPC asks for them after it has
// chosen a call's connection, and before it writes to it.
type beforeSending func()

func (beforeSending) RequireTransportSecurity() bool { return false }

func (f beforeSending) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	f()
	return nil, nil
}

func TestAConnectionThatDropsAsACallStartsIsLikeOneLostBefore(t *testing.T) {
	for name, call := range map[string]func(context.Context, *client.Client, string, grpc.CallOption) error{
		"a call that is not safe to repeat": func(ctx context.Context, c *client.Client, id string, option grpc.CallOption) error {
			_, err := c.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: id, Action: move("0-4")}, option)
			return err
		},
		"a stream": func(ctx context.Context, c *client.Client, id string, option grpc.CallOption) error {
			_, err := c.Matches.WatchMatch(ctx, &gamesv1.WatchMatchRequest{MatchId: id}, option)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			srv := newTestServer(t, nil)
			r := newFlakyProxy(t, srv.address)
			stuck := errors.New("process 42 holds the directory and does not answer")
			dialer, failure := failingDialer(r.address)
			c := player(t, "the embedded server", "ana", dialer)
			id := startMatch(t, c, player(t, srv.address, "ben"))
			session := play(t, c, id)

			err := call(t.Context(), c, id, grpc.PerRPCCredentials(beforeSending(sync.OnceFunc(func() {
				failure.Store(&stuck)
				r.disconnect()
				wantUpdates(t, session, "lost")
			}))))
			if !errors.Is(err, stuck) || err.Error() != stuck.Error() {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestParseAddresses(t *testing.T) {
	if got := must(client.ParseAddresses("A, b:7,[::1],a:2048")); !slices.Equal(got, []string{"a:2048", "b:7", "[::1]:2048"}) {
		t.Errorf("got %q", got)
	}
	for list, cause := range map[string]string{"a,": "empty address", "a,,b": "empty address", "a,b:0": `"b:0"`} {
		if _, err := client.ParseAddresses(list); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error about %s", list, err, cause)
		}
	}
}

func FuzzParseAddresses(f *testing.F) {
	f.Add("a, [::1]:7,B")
	f.Fuzz(func(t *testing.T, list string) {
		if addresses, err := client.ParseAddresses(list); err == nil {
			if again := must(client.ParseAddresses(strings.Join(addresses, ","))); !slices.Equal(again, addresses) {
				t.Errorf("%q reads as %q, and that as %q", list, addresses, again)
			}
		}
	})
}
