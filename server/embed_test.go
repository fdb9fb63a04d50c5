package server

import (
	"context"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/reflection/grpc_reflection_v1"

	"github.com/gamesd/gamesd/server/internal/store/datadir"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func embeddedUser(t *testing.T, e *Embedded, token string) *user {
	r := &rig{t: t, dial: func(ctx context.Context, _ string) (net.Conn, error) { return e.Dial(ctx) }}
	t.Cleanup(func() { check(e.Close()) })
	return r.connect(token)
}

func TestASecondProgramJoinsAndTakesOver(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{t.TempDir(), filepath.Join(t.TempDir(), strings.Repeat("long", 40))} {
		const token = "a-token-that-ana-saved"
		holder, guest := Embed(dir, nil), Embed(dir, nil)
		one, other := embeddedUser(t, holder, token), embeddedUser(t, guest, token)
		must(one.Register(one.ctx, &gamesv1.RegisterRequest{Name: "ana", Token: token}))
		id := one.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
		other.do(id, "up")
		want(t, "the guest runs a server", guest.own != nil, false)

		check(holder.Close())
		want(t, "after the takeover", embeddedUser(t, guest, token).do(id, "left").GetSequence(), 3)
	}
}

func TestASilentHolderIsNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	lock := must(datadir.Acquire(dir))
	defer func() { check(lock.Release()) }()
	defer must(lock.Listen()).Close() // it accepts nothing, as a suspended process would not

	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	process := fmt.Sprint("process ", os.Getpid())
	wantError(t, errOf(Embed(dir, nil).Dial(ctx)), process, "does not answer")
	wantError(t, errOf(New(Config{DataDir: dir})), process, "--data")
}

func TestADirectoryThatCannotBeWrittenIsNamed(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	check(os.WriteFile(file, nil, 0o600))
	wantError(t, errOf(Embed(filepath.Join(file, "data"), nil).Dial(t.Context())), "cannot write", file, "a file is where", "--data")
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error %q lacks %q", err, phrase)
		}
	}
}

func TestOnlyThePrivateSocketOffersControl(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{DataDir: t.TempDir()})
	services := func(u *user) string {
		stream := must(grpc_reflection_v1.NewServerReflectionClient(u.conn).ServerReflectionInfo(u.ctx))
		check(stream.Send(&grpc_reflection_v1.ServerReflectionRequest{MessageRequest: &grpc_reflection_v1.ServerReflectionRequest_ListServices{}}))
		defer stream.CloseSend() //nolint:errcheck // it never fails
		return must(stream.Recv()).String()
	}
	public, private := services(r.connect("")), services(embeddedUser(t, Embed(r.config.DataDir, nil), ""))
	want(t, "public has the API", strings.Contains(public, "games.v1.MatchService"), true)
	want(t, "who has control", []bool{strings.Contains(public, "Control"), strings.Contains(private, "Control")}, []bool{false, true})
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{DataDir: t.TempDir()})
	ana, ben, id := r.duel()
	ana.attach(id, nil)
	wantRefusal(t, errOf(ben.try(id, "7-6", 0)), "NOT_YOUR_TURN")
	page := httptest.NewRecorder()
	r.server.MetricsHandler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
	for _, line := range []string{
		"gamesd_players 2", "gamesd_live_matches 1", "gamesd_open_streams 1", "gamesd_store_failed 0", "gamesd_journal_records_total 5",
		`gamesd_calls_total{code="FailedPrecondition",method="/games.v1.MatchService/Act"} 1`,
	} {
		want(t, line, strings.Contains(page.Body.String(), "\n"+line+"\n"), true)
	}
}
