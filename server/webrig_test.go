package server

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"
	"testing"

	"connectrpc.com/connect/v2"
	"connectrpc.com/connect/v2/connecthttp"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store/certs"
)

// testPage names the path that it was asked for.
var testPage = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "the page at ", r.URL.Path) })

// A webVersion is a way for a browser to reach the server.
type webVersion struct {
	name       string
	tls, http2 bool
}

var (
	plainHTTP1  = webVersion{"HTTP1", false, false}
	secureHTTP2 = webVersion{"HTTP2", true, true}
	webVersions = []webVersion{plainHTTP1, {"HTTP1 over TLS", true, false}, secureHTTP2}
)

// config returns c with a page, and with TLS if the version has it.
func (v webVersion) config(t *testing.T, c Config) Config {
	c.Page = testPage
	if v.tls {
		c.TLS = &tls.Config{Certificates: []tls.Certificate{*must(certs.SelfSigned(t.Context(), certs.Dir{FS: disk.OS, DataDir: t.TempDir()}, nil, fixture.Quiet))}}
	}
	return c
}

// inEachVersion runs a test in parallel for each version, with a server of its own.
func inEachVersion(t *testing.T, test func(*testing.T, *rig, browser)) {
	t.Parallel()
	for _, v := range webVersions {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, v.config(t, Config{}))
			test(t, r, r.browser(v))
		})
	}
}

// exactDeadlines puts a net.Pipe in front of each connection. A deadline of bufconn's own can
// strike after it was cleared, and net/http sets and clears one between requests.
type exactDeadlines struct{ net.Listener }

func (l exactDeadlines) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	inner, outer := net.Pipe()
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		to.Close()
	}
	go relay(conn, outer)
	go relay(outer, conn)
	return inner, nil
}

// A browser makes HTTP requests, with one token or none.
type browser struct {
	t       *testing.T
	client  *http.Client
	base    string
	headers map[string]string
}

func (r *rig) browser(v webVersion) browser {
	transport := &http.Transport{
		DialContext:       func(ctx context.Context, _, address string) (net.Conn, error) { return r.dial(ctx, address) },
		TLSClientConfig:   &tls.Config{InsecureSkipVerify: true},
		ForceAttemptHTTP2: v.http2,
		HTTP2:             &http.HTTP2Config{MaxReceiveBufferPerStream: 1 << 16}, // so that a reader who stalls soon blocks its sender
	}
	r.t.Cleanup(transport.CloseIdleConnections)
	b := browser{t: r.t, client: &http.Client{Transport: transport}, base: "http://games.internal"}
	if v.tls {
		b.base = "https://games.internal"
	}
	return b
}

// with returns a browser that sends one more header.
func (b browser) with(name, value string) browser {
	headers := map[string]string{}
	maps.Copy(headers, b.headers)
	headers[name] = value
	b.headers = headers
	return b
}

func (b browser) as(token string) browser { return b.with("Authorization", "Bearer "+token) }

func (b browser) Do(req *http.Request) (*http.Response, error) {
	for name, value := range b.headers {
		req.Header.Set(name, value)
	}
	return b.client.Do(req)
}

// An answer is a response that has been read.
type answer struct {
	*http.Response
	body string
}

func (b browser) send(method, path string, body io.Reader) (*http.Response, error) {
	req := must(http.NewRequestWithContext(b.t.Context(), method, b.base+path, body))
	req.Header.Set("Content-Type", "application/json")
	return b.Do(req)
}

func (b browser) request(method, path string, body io.Reader) answer {
	resp := must(b.send(method, path, body))
	defer resp.Body.Close()
	return answer{resp, string(must(io.ReadAll(resp.Body)))}
}

// post calls a method as curl would.
func (b browser) post(method, body string) answer {
	return b.request(http.MethodPost, "/games.v1."+method, strings.NewReader(body))
}

// field returns the value at a path of keys in the body.
func (a answer) field(keys ...string) string {
	var value any
	check(json.Unmarshal([]byte(a.body), &value))
	for _, key := range keys {
		value = value.(map[string]any)[key]
	}
	return fmt.Sprint(value)
}

func (b browser) register(name string) browser {
	return b.as(b.post("PlayerService/Register", `{"name": "`+name+`"}`).field("token"))
}

func (b browser) create(request string) (id string) {
	return b.post("MatchService/CreateMatch", request).field("match", "id")
}

// wantAnswer checks a status and a reason, and that the body holds each phrase.
func wantAnswer(t *testing.T, a answer, status int, reason string, phrases ...string) {
	t.Helper()
	if got := a.Header.Get("Gamesd-Reason"); a.StatusCode != status || got != reason {
		t.Fatalf("got %d %q, want %d %q: %.300s", a.StatusCode, got, status, reason, a.body)
	}
	for _, phrase := range phrases {
		if !strings.Contains(a.body, phrase) {
			t.Errorf("the body %.300q lacks %q", a.body, phrase)
		}
	}
}

// A watch is WatchMatch over HTTP.
type watch struct {
	stream connect.ClientStream
	info   *connect.CallInfo
}

// watch uses Connect and binary protobuf, as the page does, unless the options say otherwise.
func (b browser) watch(id string, options ...connecthttp.Option) watch {
	ctx, info := connect.NewClientContext(b.t.Context())
	spec := connect.Spec{Procedure: gamesv1.MatchService_WatchMatch_FullMethodName, StreamType: connect.StreamTypeServer}
	client := connect.NewClient(connecthttp.NewTransport(b, b.base, options...))
	stream := must(client.CallServerStream(ctx, spec, &gamesv1.WatchMatchRequest{MatchId: id}))
	b.t.Cleanup(func() { _ = stream.Close() })
	return watch{stream, info}
}

func (w watch) Recv() (*gamesv1.WatchMatchResponse, error) {
	message := new(gamesv1.WatchMatchResponse)
	return message, w.stream.Receive(message)
}

// opened waits for the first message.
func (w watch) opened() watch {
	must(w.Recv())
	return w
}

// end reads to the end of the stream, and returns its reason, or else its error's text.
func (w watch) end() string {
	_, err := drain(w)
	if reason := w.info.ResponseTrailer().Get("gamesd-reason"); reason != "" || err == nil {
		return reason
	}
	return err.Error()
}
