//go:build cluster && linux

package clustertest

import (
	"context"
	"crypto/rand"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/pgserver"
)

// waitLimit ends a test that waits for something which does not come.
const waitLimit = 2 * time.Minute

// A server is a gamesd that keeps its address through restarts.
type server struct {
	t       *testing.T
	program program
	args    []string
	env     []string
	addr    string
	cmd     *exec.Cmd // nil while it is not running

	mu      sync.Mutex
	log     strings.Builder
	awaited int           // how much of the log awaitLog has passed
	logged  chan struct{} // closed and replaced at each write
}

// newServer returns one that has yet to start.
func newServer(t *testing.T, args ...string) *server {
	s := &server{t: t, program: gamesd(), args: args, addr: must(pgserver.FreeAddr()), logged: make(chan struct{})}
	t.Cleanup(func() {
		s.kill()
		log := s.output()
		if strings.Contains(log, "DATA RACE") || strings.Contains(log, pgserver.Password) {
			t.Error("the log has a data race or the password")
		}
		if t.Failed() {
			t.Logf("the log of %s:\n%s", s.addr, regexp.MustCompile(`.*(match ended|token issued).*\n`).ReplaceAllString(log, ""))
		}
	})
	return s
}

func (s *server) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.logged)
	s.logged = make(chan struct{})
	return s.log.Write(text)
}

func (s *server) output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

// awaitLog returns the next line that holds a phrase.
func (s *server) awaitLog(phrase string) string {
	s.t.Helper()
	line, limit := regexp.MustCompile(`.*`+regexp.QuoteMeta(phrase)+`.*\n`), time.After(waitLimit)
	for {
		s.mu.Lock()
		rest, logged := s.log.String()[s.awaited:], s.logged
		s.mu.Unlock()
		if found := line.FindStringIndex(rest); found != nil {
			s.awaited += found[1]
			return rest[found[0]:found[1]]
		}
		select {
		case <-logged:
		case <-limit:
			s.t.Fatalf("%s never logged %q", s.addr, phrase)
		}
	}
}

func (s *server) launch() {
	s.cmd = s.program.command(s.t, append([]string{"--listen", s.addr}, s.args...)...)
	s.cmd.Stderr, s.cmd.Env = s, append(s.cmd.Env, s.env...)
	check(s.cmd.Start())
}

func (s *server) start() {
	s.launch()
	s.awaitLog("listening")
}

func (s *server) signal(signal syscall.Signal) { check(s.cmd.Process.Signal(signal)) }

func (s *server) stop() {
	s.signal(syscall.SIGTERM)
	check(s.cmd.Wait())
	s.cmd = nil
}

func (s *server) kill() {
	if s.cmd != nil {
		_, _ = s.cmd.Process.Kill(), s.cmd.Wait()
		s.cmd = nil
	}
}

// A cluster is servers that share a database.
type cluster struct {
	t       *testing.T
	url     string
	servers []*server
}

// newCluster returns three servers that have yet to start. Without flags they have no limits.
func newCluster(t *testing.T, url string, flags ...string) *cluster {
	if flags == nil {
		flags = []string{"--unlimited"}
	}
	c := &cluster{t: t, url: url}
	for range 3 {
		s := newServer(t, flags...)
		s.env = []string{"GAMESD_STORE=" + url}
		c.servers = append(c.servers, s)
	}
	return c
}

// startCluster starts three servers on a new database.
func startCluster(t *testing.T, flags ...string) *cluster {
	_, url := fixture.NewDatabase(t)
	return newCluster(t, url, flags...).start()
}

// startBehindProxies starts three servers, each with a proxy between it and a new database. It calls
// prepare, if that is not nil, with each server first.
func startBehindProxies(t *testing.T, prepare func(*server), flags ...string) (c *cluster, proxies []*proxy) {
	database, url := fixture.NewDatabase(t)
	c = newCluster(t, url, flags...)
	for _, s := range c.servers {
		p := startProxy(t, fixture.Postgres.Addr)
		s.env, proxies = []string{"GAMESD_STORE=" + pgserver.URL(database, p.addr)}, append(proxies, p)
		if prepare != nil {
			prepare(s)
		}
	}
	return c.start(), proxies
}

// start starts the servers at once, so that they race to make the store.
func (c *cluster) start() *cluster {
	for _, s := range c.servers {
		s.launch()
	}
	for _, s := range c.servers {
		s.awaitLog("listening")
	}
	return c
}

// addresses lists all the servers, from the one with the given number on.
func (c *cluster) addresses(first int) string {
	var list []string
	for i := range c.servers {
		list = append(list, c.servers[(first+i)%len(c.servers)].addr)
	}
	return strings.Join(list, ",")
}

// command runs an operator's command.
func (c *cluster) command(args ...string) string {
	c.t.Helper()
	return gamesd().run(c.t, append(args, "--store", c.url)...)
}

// A user is a client, with the test's context.
type user struct {
	*client.Client
	ctx         context.Context
	name, token string
}

func connect(t *testing.T, address, token string, options ...client.Option) user {
	ctx, cancel := context.WithCancel(t.Context())
	limit := time.AfterFunc(waitLimit, cancel) // a deadline would turn the client's own off
	u := user{Client: must(client.Dial(ctx, address, append(options, client.WithToken(token))...)), ctx: ctx, token: token}
	t.Cleanup(func() { limit.Stop(); u.Close() })
	return u
}

func newName() string { return "p" + strings.ToLower(rand.Text()[:10]) }

func register(t *testing.T, address string, options ...client.Option) user {
	u := connect(t, address, client.NewToken(), options...)
	u.name = must(u.Register(u.ctx, newName(), u.token, "")).GetName()
	return u
}

func (u user) create(req *gamesv1.CreateMatchRequest) string {
	return must(u.Matches.CreateMatch(u.ctx, req)).GetMatch().GetId()
}

func (u user) join(id string) error {
	_, err := u.Matches.JoinMatch(u.ctx, &gamesv1.JoinMatchRequest{MatchId: id})
	return err
}

func (u user) get(id string) *gamesv1.Match {
	return must(u.Matches.GetMatch(u.ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})).GetMatch()
}

func (u user) awaitTurn(id string) *gamesv1.Match {
	return must(u.Matches.GetMatch(u.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true})).GetMatch()
}

func (u user) act(id string, action *gamesv1.Action) error {
	_, err := u.Matches.Act(u.ctx, &gamesv1.ActRequest{MatchId: id, Action: action})
	return err
}

func move(notation string, expected int32) *gamesv1.Action {
	return &gamesv1.Action{ExpectedSequence: expected, Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}

func isOver(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

// diamantes asks for a match with a clock for each move, or with none for 0.
func diamantes(size int32, opponent string, clock time.Duration) *gamesv1.CreateMatchRequest {
	req := &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: opponent, Options: &gamesv1.GameOptions{Size: &size}}
	if clock > 0 {
		req.Clock = durationpb.New(clock)
	}
	return req
}
