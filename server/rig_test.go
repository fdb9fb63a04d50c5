package server

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store"
)

// newDatabase returns the URL of an empty database. It is nil unless the tests run on PostgreSQL.
var newDatabase func(*testing.T) string

// A rig is a real server on a real store, which a test can stop and start.
//
// On PostgreSQL it has a peer, which takes no calls and half of the machines' turns and the contests.
// A test keeps to files if it names a directory or its disk, or runs on fake time, which a database lacks.
type rig struct {
	t      *testing.T
	config Config
	memory bool // connect in memory, as a test on synctest's fake clock must

	server *Server
	peer   *Server
	served chan error
	dial   func(context.Context, string) (net.Conn, error)
}

func newRig(t *testing.T, c Config) *rig { return (&rig{t: t, config: c}).open() }

// newFakeTimeRig is newRig for use inside fixture.OnFakeTime.
func newFakeTimeRig(t *testing.T, c Config) *rig { return (&rig{t: t, config: c, memory: true}).open() }

func (r *rig) open() *rig {
	switch c := &r.config; {
	case c.DataDir != "" || c.Store != "":
	case newDatabase == nil || r.memory || c.fs != nil || c.space != nil:
		c.DataDir = r.t.TempDir()
	default:
		c.Store = newDatabase(r.t)
	}
	r.start()
	r.t.Cleanup(func() {
		if r.server != nil {
			r.stop()
		}
	})
	return r
}

func (r *rig) start() {
	var listener net.Listener
	if r.memory {
		pipe := bufconn.Listen(1 << 16)
		listener, r.config.private = pipe, bufconn.Listen(1<<16)
		if r.config.Page != nil {
			listener = exactDeadlines{pipe}
		}
		r.dial = func(ctx context.Context, _ string) (net.Conn, error) { return pipe.DialContext(ctx) }
	} else {
		listener = must(net.Listen("tcp", "127.0.0.1:0"))
		r.dial = func(ctx context.Context, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "tcp", listener.Addr().String())
		}
	}
	if r.config.Store != "" {
		if r.config.private = nil; r.config.games == nil { // a faulty game is told to the callers of one server
			r.peer = must(New(r.config))
		}
		r.config.private = bufconn.Listen(1 << 16)
	}
	s, served := must(New(r.config)), make(chan error, 1)
	r.server, r.served = s, served
	go func() { served <- s.Serve(context.Background(), listener) }()
}

func (r *rig) stop() {
	r.t.Helper()
	if err := errors.Join(r.server.Close(), <-r.served); err != nil && !errors.Is(err, store.ErrFailed) {
		r.t.Errorf("stopping: %v", err)
	}
	if r.peer != nil {
		check(r.peer.Close())
	}
	r.server, r.peer = nil, nil
}

// restart stops and starts the server, and connects the given users again.
func (r *rig) restart(users ...*user) {
	r.stop()
	r.resume(users...)
}

func (r *rig) resume(users ...*user) {
	r.start()
	for _, u := range users {
		*u = *r.connect(u.token)
	}
}

// A user is one connection, with one token or none.
type user struct {
	gamesv1.RulesServiceClient
	gamesv1.MatchServiceClient
	gamesv1.PlayerServiceClient
	gamesv1.AnalysisServiceClient
	gamesv1.BlockServiceClient
	gamesv1.LearningServiceClient
	t     *testing.T
	ctx   context.Context
	conn  *grpc.ClientConn
	token string
}

type bearer string

func (b bearer) RequireTransportSecurity() bool { return false }

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	if b == "" {
		return nil, nil
	}
	return map[string]string{"authorization": "Bearer " + string(b)}, nil
}

func (r *rig) connect(token string) *user {
	u := r.connectWithoutCleanup(token)
	conn := u.conn
	r.t.Cleanup(func() { conn.Close() })
	return u
}

func (r *rig) connectWithoutCleanup(token string) *user {
	conn := must(grpc.NewClient("passthrough:///gamesd",
		grpc.WithContextDialer(r.dial),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithPerRPCCredentials(bearer(token)),
		grpc.WithStaticStreamWindowSize(1<<16), // so that a reader who stalls soon blocks its sender
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 10 * time.Second, PermitWithoutStream: true})))
	return &user{
		gamesv1.NewRulesServiceClient(conn), gamesv1.NewMatchServiceClient(conn),
		gamesv1.NewPlayerServiceClient(conn), gamesv1.NewAnalysisServiceClient(conn), gamesv1.NewBlockServiceClient(conn),
		gamesv1.NewLearningServiceClient(conn), r.t, r.t.Context(), conn, token,
	}
}

func (r *rig) register(name string) *user {
	u := r.connect(rand.Text())
	must(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: name, Token: u.token}))
	return u
}

// operator returns a client on the data directory's socket.
func (r *rig) operator() control.ControlServiceClient {
	conn := must(grpc.NewClient("passthrough:///private",
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) {
			if pipe, inMemory := r.server.storage.socket.(*bufconn.Listener); inMemory {
				return pipe.DialContext(ctx)
			}
			return new(net.Dialer).DialContext(ctx, "unix", r.server.storage.socket.Addr().String())
		})))
	r.t.Cleanup(func() { conn.Close() })
	return control.NewControlServiceClient(conn)
}

func (r *rig) setBanned(name string, banned bool) *control.SetBannedResponse {
	return must(r.operator().SetBanned(r.t.Context(), &control.SetBannedRequest{Name: name, Banned: banned}))
}

// duel returns two players at the start of Alak, ana to move.
func (r *rig) duel() (ana, ben *user, id string) {
	ana, ben = r.register("ana"), r.register("ben")
	id = ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"}).GetId()
	ben.join(id)
	return ana, ben, id
}

func (u *user) create(req *gamesv1.CreateMatchRequest) *gamesv1.Match {
	return must(u.CreateMatch(u.ctx, req)).GetMatch()
}

func (u *user) join(id string) *gamesv1.Match {
	return must(u.JoinMatch(u.ctx, &gamesv1.JoinMatchRequest{MatchId: id})).GetMatch()
}

func (u *user) get(id string) *gamesv1.Match {
	return must(u.GetMatch(u.ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})).GetMatch()
}

func (u *user) awaitTurn(id string) *gamesv1.Match {
	return must(u.GetMatch(u.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true, IncludeLegalMoves: true})).GetMatch()
}

// action reads "resign", "undo", "draw", "decline" and "abandon" as themselves, and any other
// word as a move.
func action(word string, expected int32) *gamesv1.Action {
	a := &gamesv1.Action{ExpectedSequence: expected, Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: word}}}
	switch word {
	case "resign":
		a.Kind = &gamesv1.Action_Resign{}
	case "undo":
		a.Kind = &gamesv1.Action_Undo{}
	case "draw":
		a.Kind = &gamesv1.Action_OfferDraw{}
	case "decline":
		a.Kind = &gamesv1.Action_DeclineDraw{}
	case "abandon":
		a.Kind = &gamesv1.Action_Abandon{}
	}
	return a
}

func (u *user) try(id, word string, expected int32) (*gamesv1.Match, error) {
	resp, err := u.Act(u.ctx, &gamesv1.ActRequest{MatchId: id, Action: action(word, expected), IncludeLegalMoves: true})
	return resp.GetMatch(), err
}

func (u *user) do(id string, words ...string) (m *gamesv1.Match) {
	for _, word := range words {
		m = must(u.try(id, word, 0))
	}
	return m
}

// playOn makes the first legal move of each turn, at most count times.
func (u *user) playOn(id string, count int) *gamesv1.Match {
	m := u.awaitTurn(id)
	for ; count > 0 && m.GetYourTurn(); count-- {
		a := &gamesv1.Action{ExpectedSequence: m.GetSequence(), Kind: &gamesv1.Action_Move{Move: m.GetLegalMoves()[0]}}
		m = must(u.Act(u.ctx, &gamesv1.ActRequest{MatchId: id, Action: a, WaitForTurn: true, IncludeLegalMoves: true})).GetMatch()
	}
	return m
}

func (u *user) export(id string) string {
	return must(u.ExportMatch(u.ctx, &gamesv1.ExportMatchRequest{MatchId: id})).GetRecord()
}

// score returns wins, losses and draws.
func (u *user) score(game string, role gamesv1.Role) [3]int32 {
	for _, s := range must(u.GetScores(u.ctx, &gamesv1.GetScoresRequest{Game: game})).GetScores() {
		if s.GetRole() == role {
			return [3]int32{s.GetWins(), s.GetLosses(), s.GetDraws()}
		}
	}
	u.t.Fatalf("%s has no score for %v", game, role)
	return [3]int32{}
}

// A session is an open Play stream.
type session struct {
	gamesv1.MatchService_PlayClient
	match *gamesv1.Match
}

func (u *user) attach(id string, after *int32) session {
	stream := must(u.Play(u.ctx))
	check(stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: &gamesv1.Attach{MatchId: id, AfterSequence: after}}}))
	return session{stream, must(stream.Recv()).GetMatch()}
}

// act returns the reply to an action, and the events that came before it.
func (s session) act(word string, expected int32) (reply *gamesv1.PlayResponse, events []*gamesv1.MatchEvent) {
	check(s.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action(word, expected)}}))
	for {
		if reply = must(s.Recv()); reply.GetEvent() == nil {
			return reply, events
		}
		events = append(events, reply.GetEvent())
	}
}

func (s session) event() *gamesv1.MatchEvent { return must(s.Recv()).GetEvent() }

// drain returns the rest of a stream, and its error unless it ends with OK.
func drain[T any](stream interface{ Recv() (*T, error) }) (all []*T, err error) {
	for {
		message, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return all, err
		}
		all = append(all, message)
	}
}

// must and check are for steps that a test takes on its way to what it is about.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func errOf[T any](_ T, err error) error { return err }

// reasonOf returns an error's ErrorInfo reason, "" for nil, or else the error.
func reasonOf(err error) string {
	if err == nil {
		return ""
	}
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetDomain() == "gamesd" {
			return info.GetReason()
		}
	}
	return err.Error()
}

// wantRefusal checks an error's reason, and that its message holds each phrase.
func wantRefusal(t *testing.T, err error, reason string, phrases ...string) {
	t.Helper()
	if got := reasonOf(err); got != reason {
		t.Fatalf("got %q (%v), want %s", got, err, reason)
	}
	for _, phrase := range phrases {
		if message := status.Convert(err).Message(); !strings.Contains(message, phrase) {
			t.Errorf("the message %q lacks %q", message, phrase)
		}
	}
}

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	fixture.Want(t, what, got, wanted)
}

func wantOutcome(t *testing.T, m *gamesv1.Match, reason gamesv1.OutcomeReason, results ...gamesv1.Result) {
	t.Helper()
	want(t, "state", m.GetState(), gamesv1.MatchState_MATCH_STATE_OVER)
	want(t, "outcome", m.GetOutcome(), &gamesv1.Outcome{Reason: reason, Results: results})
}

const (
	win  = gamesv1.Result_RESULT_WIN
	loss = gamesv1.Result_RESULT_LOSS
	draw = gamesv1.Result_RESULT_DRAW

	solo   = gamesv1.Role_ROLE_SOLO
	first  = gamesv1.Role_ROLE_FIRST
	second = gamesv1.Role_ROLE_SECOND

	// worked is the Diamantes board of the rules' example.
	worked = "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3"
)
