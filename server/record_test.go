package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/store"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (r *rig) path(relative string) string { return filepath.Join(r.config.DataDir, relative) }

func (r *rig) read(relative string) string {
	if r.config.Store != "" {
		return string(must(r.server.storage.saves.Read(r.t.Context(), saveAt(relative))))
	}
	return string(must(os.ReadFile(r.path(relative))))
}

func saveAt(path string) store.SaveKey {
	folders := strings.Split(path, "/")
	return store.SaveKey{Player: folders[1], Game: folders[2]}
}

func (r *rig) write(relative, text string) {
	if r.config.Store != "" {
		check(r.server.storage.saves.Write(r.t.Context(), saveAt(relative), []byte(text)))
		return
	}
	check(os.MkdirAll(filepath.Dir(r.path(relative)), 0o700))
	check(os.WriteFile(r.path(relative), []byte(text), 0o600))
}

func (u *user) load(game string) (*gamesv1.Match, error) {
	resp, err := u.LoadMatch(u.ctx, &gamesv1.LoadMatchRequest{Game: game})
	return resp.GetMatch(), err
}

// savedMatch is the worked example after one move, in both seats.
func savedMatch(u *user) *gamesv1.SaveMatchResponse {
	id := u.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Position: worked}).GetId()
	u.do(id, "4,2")
	return must(u.SaveMatch(u.ctx, &gamesv1.SaveMatchRequest{MatchId: id}))
}

func TestLoadingResumesOrCopies(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("Ana"), r.register("ben")
	wantRefusal(t, errOf(ana.load("diamantes")), "NO_SAVE")
	saved := savedMatch(ana)
	want(t, "path", saved.GetPath(), "players/ana/diamantes/tablero.dat")
	r.restart(ana, ben)
	want(t, "with nothing changed", must(ana.load("diamantes")), saved.GetMatch())

	wantCopy := func(u *user, name string) {
		t.Helper()
		m := must(u.load("diamantes"))
		want(t, "is the saved match", m.GetId() == saved.GetMatch().GetId(), false)
		want(t, "position", m.GetPosition(), saved.GetMatch().GetPosition())
		want(t, "holders", []string{m.GetSeats()[0].GetPlayer(), m.GetSeats()[1].GetPlayer()}, []string{name, name})
	}
	text := r.read(saved.GetPath())
	r.write("players/ben/diamantes/tablero.dat", must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)))
	wantCopy(ben, "ben")

	r.write(saved.GetPath(), strings.Replace(text, "1. 4,2", "1. 1,1", 1))
	want(t, "an edited save", must(ana.load("diamantes")).GetLastMove().GetMove().GetNotation(), "1,1")

	r.write(saved.GetPath(), text)
	ana.do(saved.GetMatch().GetId(), "3,2", "resign")
	wantCopy(ana, "Ana")
}

func TestADamagedSaveIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{DataDir: t.TempDir()})
	ana := r.register("ana")
	path := savedMatch(ana).GetPath()
	text := r.read(path)
	alak := ana.export(ana.create(&gamesv1.CreateMatchRequest{Game: "alak"}).GetId())
	for damaged, cause := range map[string]string{
		"":                                       "line 1",
		strings.Split(text, "result")[0]:         "cut short",
		strings.Replace(text, ". 4,", ". 5,", 1): "line 7",
		strings.Repeat("x", 3<<20):               "1 MiB",
		alak:                                     "alak",
	} {
		r.write(path, damaged)
		wantRefusal(t, errOf(ana.load("diamantes")), "INVALID_RECORD", path, cause)
		want(t, "the file is as it was", r.read(path) == damaged, true)
	}

	r.write(path, strings.Replace(text, ". 4,", ". 5,", 1))
	info := status.Convert(errOf(ana.load("diamantes"))).Details()[0].(*errdetails.ErrorInfo)
	want(t, "the error's facts", info.GetMetadata(), map[string]string{"line": "7"})
}

func TestAFinishedRecordImportsAndScoresNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	played := ana.playOn(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Position: worked}).GetId(), 16)
	score := ana.score("diamantes", solo)
	m := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(played.GetId())})).GetMatch()
	r.restart(ana)
	want(t, "outcome", m.GetOutcome(), played.GetOutcome())
	want(t, "record", ana.export(m.GetId()), ana.export(played.GetId()))
	want(t, "score", ana.score("diamantes", solo), score)
}

func TestScoreFilesFollowTheJournal(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		const path = "players/ana/alak/score.dat"
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		finish := func(words ...string) {
			ana.do(ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId(), words...)
		}
		scores := func() string {
			time.Sleep(5 * time.Second)
			heading, lines, _ := strings.Cut(r.read(path), "\n")
			want(t, "the heading is a comment", heading[0], '#')
			return lines
		}

		finish("draw", "0-4", "draw")
		time.Sleep(5 * time.Second)
		want(t, "a draw makes no file", os.IsNotExist(errOf(os.Stat(r.path(path)))), true)

		finish("resign")
		want(t, "after a loss", scores(), "jugador 0 0\njugador1 0 1\njugador2 1 0\n")

		finish("resign")
		r.stop()
		const twice = "jugador 0 0\njugador1 0 2\njugador2 2 0\n"
		want(t, "after a stop", scores(), twice)

		r.write(path, "jugador 99 0\n")
		r.resume(ana)
		want(t, "once it was wrong", scores(), twice)

		check(os.Remove(r.path(path)))
		ana.score("alak", solo)
		want(t, "once it was missing", scores(), twice)
	})
}

func TestNothingOfALiveMatchPredictsItsTiles(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	// With a chosen seed the test knows the future, and can look for it.
	req := &gamesv1.CreateMatchRequest{Game: "2048-random", Seed: new(int64(7))}
	future := ana.export(ana.playOn(ana.create(req).GetId(), 30).GetId())
	seed := games.NewSeed(req.Seed)

	id := ana.create(req).GetId()
	s := ana.attach(id, new(int32))
	m := ana.playOn(id, 5)
	saved := must(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id}))
	shown := []byte(ana.export(id) + r.read(saved.GetPath()))
	for _, message := range []proto.Message{m, saved, s.match, s.event(), s.event()} {
		shown = append(shown, must(proto.Marshal(message))...)
	}
	for _, form := range []string{string(seed[:8]), fmt.Sprintf("%x", seed[:8]), "seed"} {
		if strings.Contains(string(shown), form) {
			t.Errorf("the server showed %q", form)
		}
	}

	imported := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(id)})).GetMatch().GetId()
	ana.playOn(id, 25)
	loaded := must(ana.LoadMatch(ana.ctx, &gamesv1.LoadMatchRequest{Game: "2048-random"})).GetMatch().GetId()
	want(t, "the original", ana.export(id), future)
	for _, copied := range []string{imported, loaded} {
		if ana.playOn(copied, 25); ana.export(copied) == future {
			t.Error("a copy met the same 25 tiles as the original")
		}
	}
}
