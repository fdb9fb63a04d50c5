package server

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/model/games"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// faultyAlak is Alak with a switch that makes its rules and machines panic.
type faultyAlak struct {
	engine.Game
	rules, machine atomic.Bool
}

type faultyPosition struct {
	alak.Position
	game *faultyAlak
}

func (g *faultyAlak) New(engine.Options, *rand.Rand) (engine.Position, error) {
	return g.Parse("xxxx___oooo")
}

func (g *faultyAlak) Parse(text string) (engine.Position, error) {
	return faultyPosition{must(g.Game.Parse(text)).(alak.Position), g}, nil
}

func (g *faultyAlak) Machine(engine.Level) engine.Machine {
	return func(line engine.Line, _ *rand.Rand, _ engine.Yield) (engine.Move, error) {
		if g.machine.Load() {
			panic("a fault in the machine")
		}
		return line.Position().Moves()[0], nil
	}
}

func (p faultyPosition) Apply(move engine.Move, luck engine.Chance) (engine.Position, engine.Effect, error) {
	if p.game.rules.Load() {
		panic("a fault in the rules")
	}
	after, effect, err := p.Position.Apply(move, luck)
	if err != nil {
		return nil, effect, err
	}
	return faultyPosition{after.(alak.Position), p.game}, effect, nil
}

func newFaultyRig(t *testing.T) (*rig, *faultyAlak) {
	game := &faultyAlak{Game: alak.Game()}
	return newRig(t, Config{games: append(games.List{game}, catalog.Games()[0])}), game
}

func TestAPanicInTheRulesFailsOneCall(t *testing.T) {
	t.Parallel()
	r, game := newFaultyRig(t)
	ana, ben, id := r.duel()
	mover, opponent := ana.attach(id, nil), ben.attach(id, nil)

	game.rules.Store(true)
	reply, _ := mover.act("0-4", 2)
	want(t, "the mover is told", reply.GetRefused().GetReason(), gamesv1.ErrorReason_ERROR_REASON_INTERNAL)
	wantRefusal(t, errOf(opponent.Recv()), "INTERNAL")
	wantRefusal(t, errOf(ana.apply("alak", "xxxx___oooo", &gamesv1.Move{Notation: "0-4"})), "INTERNAL")
	want(t, "another match", ana.do(ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), "up").GetSequence(), 2)

	game.rules.Store(false)
	reply, _ = mover.act("0-4", 2)
	want(t, "the move, once the fault has passed", reply.GetAccepted().GetSequence(), 3)
}

func TestAPanicInAMachineIsToldAndTriedAgain(t *testing.T) {
	t.Parallel()
	r, game := newFaultyRig(t)
	ana := r.register("ana")
	game.machine.Store(true)
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Seat: 2}).GetId()
	for range 3 {
		wantRefusal(t, errOf(ana.GetMatch(ana.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true})), "INTERNAL")
		wantRefusal(t, errOf(ana.attach(id, nil).Recv()), "INTERNAL")
	}
	wantRefusal(t, errOf(ana.ChooseMove(ana.ctx, &gamesv1.ChooseMoveRequest{Game: "alak", Position: "xxxx___oooo"})), "INTERNAL")

	// The machine's turn is still due after a restart.
	r.stop()
	game.machine.Store(false)
	r.resume(ana)
	want(t, "moves", ana.awaitTurn(id).GetMoveCount(), 1)
}

func TestAMatchThatDoesNotReplayIsSetAsideAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := r.duel()
	ben.do(id, "resign")
	other := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()

	r.config.games = catalog.Games()[:3] // a release without Alak's rules
	r.restart(ana)
	want(t, "damage met at first", must(r.operator().GetStatus(t.Context(), nil)).GetDamageMet(), false)
	wantRefusal(t, errOf(ana.GetMatch(ana.ctx, &gamesv1.GetMatchRequest{MatchId: id})), "STORE_DAMAGED", id)
	want(t, "damage met", must(r.operator().GetStatus(t.Context(), nil)).GetDamageMet(), true)
	want(t, "another match", ana.do(other, "up").GetSequence(), 2)
	want(t, "it is still listed", must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[1].GetOutcome().GetResults(), []gamesv1.Result{win, loss})
}

func TestADamagedResultHidesNoOtherMatchInAList(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{DataDir: t.TempDir()})
	ana := r.register("ana")
	whole := ana.do(ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), "resign").GetId()
	ana.do(ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), "resign")
	r.restart(ana)
	const segment = "journal/00000001.log"
	data := []byte(r.read(segment))
	data[len(data)-1] ^= 1
	r.write(segment, string(data))
	want(t, "the list", ana.list(&gamesv1.ListMatchesRequest{}), []string{whole})
}

func TestAfterAFailedWriteTheServerOnlyReads(t *testing.T) {
	t.Parallel()
	fsys := &simdisk.FailingSync{FS: disk.OS}
	r := newRig(t, Config{fs: fsys})
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", Clock: &durationpb.Duration{Seconds: 3600}}).GetId()
	health := must(grpc_health_v1.NewHealthClient(ana.conn).Watch(ana.ctx, &grpc_health_v1.HealthCheckRequest{Service: "games.v1.MatchService"}))
	want(t, "health", must(health.Recv()).GetStatus(), grpc_health_v1.HealthCheckResponse_SERVING)

	fsys.Broken.Store(true)
	_, err := ana.try(id, "0-4", 1)
	wantRefusal(t, err, "STORE_FAILED")
	want(t, "code", status.Code(err), codes.Unavailable)
	want(t, "health", must(health.Recv()).GetStatus(), grpc_health_v1.HealthCheckResponse_NOT_SERVING)

	fsys.Broken.Store(false) // what a failed fsync dropped, a later one does not bring back
	wantRefusal(t, errOf(ana.try(id, "resign", 0)), "STORE_FAILED")
	wantRefusal(t, errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})), "STORE_FAILED")
	m := ana.get(id)
	want(t, "sequence", m.GetSequence(), 1)
	want(t, "the clock", m.GetTimeLeft(), nil)

	r.restart(ana)
	want(t, "the retry", must(ana.try(id, "0-4", 1)).GetSequence(), 2)
}

func TestAFailedWaitSaysThatItsActionStands(t *testing.T) {
	t.Parallel()
	r, game := newFaultyRig(t)
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak"}).GetId()
	game.machine.Store(true)
	wantRefusal(t, errOf(ana.Act(ana.ctx, &gamesv1.ActRequest{MatchId: id, Action: action("0-4", 0), WaitForTurn: true})), "INTERNAL", "was done, as event 2")
}

func TestALiveMatchThatIsSetAsideExpires(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, _, _ := r.duel()
		r.stop()
		time.Sleep(40 * 24 * time.Hour)
		r.config.games = catalog.Games()[:3]
		r.resume(ana)
		listed := func() *gamesv1.Match {
			return must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0]
		}
		time.Sleep(59 * time.Minute)
		want(t, "in the first hour", listed().GetState(), gamesv1.MatchState_MATCH_STATE_PLAYING)
		time.Sleep(2 * time.Minute)
		wantOutcome(t, listed(), gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED)
	})
}

func TestHealthEndsAsUnavailableAtAStop(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	nobody, healthz := r.connect(""), r.server.HealthHandler()
	probe := func() int {
		answer := httptest.NewRecorder()
		healthz.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/healthz", nil))
		return answer.Code
	}
	health := must(grpc_health_v1.NewHealthClient(nobody.conn).Watch(nobody.ctx, &grpc_health_v1.HealthCheckRequest{}))
	must(health.Recv())
	want(t, "/healthz", probe(), http.StatusOK)
	r.stop()
	want(t, "code", status.Code(errOf(drain(health))), codes.Unavailable)
	want(t, "/healthz", probe(), http.StatusServiceUnavailable)
}
