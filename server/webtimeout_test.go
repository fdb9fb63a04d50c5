package server

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"connectrpc.com/connect/v2"
	"connectrpc.com/connect/v2/connecthttp"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// onFakeTimeInEachVersion is inEachVersion for tests that let time pass.
func onFakeTimeInEachVersion(t *testing.T, c Config, test func(*testing.T, *rig, browser)) {
	for _, v := range webVersions {
		t.Run(v.name, func(t *testing.T) {
			fixture.OnFakeTime(t, func(t *testing.T) {
				r := newFakeTimeRig(t, v.config(t, c))
				test(t, r, r.browser(v))
			})
		})
	}
}

func TestASilentWebConnectionIsClosed(t *testing.T) {
	for sent, wanted := range map[string]time.Duration{
		"":                            20 * time.Second,
		"G":                           20 * time.Second,
		"GET / HTTP/1.1\r\nHost: a\r": 20 * time.Second,
		"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n": 20 * time.Second,
		"GET / HTTP/1.1\r\nHost: a\r\n\r\n":                       2 * time.Minute,
		"POST /games.v1.RulesService/ListGames HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nAuthorization: wrong\r\nContent-Length: 9\r\n\r\n": 2 * time.Second,
	} {
		fixture.OnFakeTime(t, func(t *testing.T) {
			conn, began := must(newFakeTimeRig(t, Config{Page: testPage}).dial(t.Context(), "")), time.Now()
			defer conn.Close()
			must(io.WriteString(conn, sent))
			_, _ = io.Copy(io.Discard, conn)
			want(t, "the time until the close after "+sent, time.Since(began).Truncate(time.Second), wanted)
		})
	}
}

func TestASlowRequestIsRefusedButAQuietStreamStaysOpen(t *testing.T) {
	onFakeTimeInEachVersion(t, Config{}, func(t *testing.T, _ *rig, b browser) {
		ana := b.register("ana")
		id := ana.create(soloAlak)
		w := b.watch(id).opened()
		body, unfinished := io.Pipe()
		defer unfinished.Close()
		go func() { must(io.WriteString(unfinished, "{")) }()
		wantAnswer(t, b.request(http.MethodPost, "/games.v1.RulesService/ListGames", body), 429, "LIMIT_EXCEEDED", "to arrive")

		time.Sleep(10 * time.Minute)
		wantAnswer(t, ana.post("MatchService/Act", act(id, `{"abandon": {}}`)), 200, "")
		want(t, "the stream's end", w.end(), "")
	})
}

// stall makes a call whose reply fills every buffer on its way, and reads none of it.
func (b browser) stall(method, contentType, body string) {
	resp := must(b.with("Content-Type", contentType).with("Accept-Encoding", "identity").send(http.MethodPost, "/games.v1."+method, strings.NewReader(body)))
	b.t.Cleanup(func() { resp.Body.Close() })
	synctest.Wait()
}

func TestAStalledReaderHoldsUpNobodyAndIsDropped(t *testing.T) {
	onFakeTimeInEachVersion(t, Config{Limits: Limits{Streams: 1}}, func(t *testing.T, r *rig, b browser) {
		ana := b.register("ana")
		id := ana.create(`{"game": "diamantes", "opponent": "me", "options": {"size": 99}}`)
		request := `{"match_id": "` + id + `", "include_legal_moves": true}`
		stallStream := func() {
			ana.stall("MatchService/WatchMatch", "application/connect+json", "\x00\x00\x00\x00"+string(rune(len(request)))+request)
			want(t, "beside the stalled stream", ana.watch(id).end(), "LIMIT_EXCEEDED")
		}
		began := time.Now()
		ana.stall("MatchService/GetMatch", "application/json", request)
		wantAnswer(t, ana.post("MatchService/GetMatch", request), 200, "")
		want(t, "the wait behind a stalled reply", time.Since(began) < time.Second, true)

		stallStream()
		time.Sleep(time.Minute + 10*time.Second) // closing TLS takes 5 s more

		stallStream()
		r.setBanned("ana", true)
		time.Sleep(10 * time.Second)
		want(t, "open streams after a ban", r.openStreams(), 0)
	})
}

func TestAnAddressHasOnlySoManyRequestsInProgress(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		const perConnection = 1001
		c, arrived := secureHTTP2.config(t, Config{Limits: Limits{Streams: 1}}), make(chan bool)
		c.Page = http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			arrived <- true
			<-r.Context().Done()
		})
		r := newFakeTimeRig(t, c)
		for range 4 {
			b := r.browser(secureHTTP2)
			for range perConnection {
				go func() { _, _ = b.send(http.MethodGet, "/", nil) }() // it fails when the test ends
				<-arrived
			}
		}
		_, err := r.browser(secureHTTP2).send(http.MethodGet, "/", nil)
		want(t, "one more fails", err != nil, true)
	})
}

func (r *rig) openStreams() int32 {
	return must(r.operator().GetStatus(r.t.Context(), nil)).GetStreams()
}

func TestAQuietStreamHasHeartbeatsIfItsCallerAsks(t *testing.T) {
	onFakeTimeInEachVersion(t, Config{}, func(t *testing.T, _ *rig, b browser) {
		ana := b.register("ana")
		id := ana.create(soloAlak)
		for _, codec := range []string{connect.CodecNameProto, connect.CodecNameJSON} {
			w := b.with("Gamesd-Heartbeat", "1").watch(id, connecthttp.WithSendCodec(codec)).opened()
			for range 3 {
				began := time.Now()
				want(t, "the heartbeat", must(w.Recv()), &gamesv1.WatchMatchResponse{})
				want(t, "the pause before it", time.Since(began), 2*time.Second)
			}
		}
	})
}
