package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

// zeldasNames finds both names of the player whom these tests delete. No id or token has those letters by chance.
var zeldasNames = regexp.MustCompile(`(?i)zelda|quixote`)

func (u *user) deleteSelf(name string) error {
	return errOf(u.DeletePlayer(u.ctx, &gamesv1.DeletePlayerRequest{Name: name}))
}

func (r *rig) deleteZelda() *control.DeletePlayerResponse {
	return must(r.operator().DeletePlayer(r.t.Context(), &control.DeletePlayerRequest{Name: "zelda"}))
}

// A zeldaStory is a server on which Zelda, who is now Quixote, has left every kind of trace.
type zeldaStory struct {
	*rig
	zelda, ben, eve            *user
	won, playing, solo, viewed string
	matches, contests          []string
}

var (
	zeldasMatch   = &gamesv1.CreateMatchRequest{Game: "2048", RequestId: "her first"}
	zeldasContest = &gamesv1.CreateContestRequest{Game: "alak", RequestId: "her first"}
)

func newZeldaStory(t *testing.T) *zeldaStory {
	r := newRig(t, Config{})
	s := &zeldaStory{rig: r, zelda: r.register("Zelda"), ben: r.register("ben"), eve: r.register("eve")}
	zelda, ben, eve := s.zelda, s.ben, s.eve
	must(zelda.SetPassword(zelda.ctx, &gamesv1.SetPasswordRequest{Password: "a long password"}))
	s.won = zelda.beat(ben).GetId()
	ben.beat(eve)
	s.viewed = must(zelda.ViewRecord(zelda.ctx, &gamesv1.ViewRecordRequest{Record: zelda.export(s.won)})).GetMatchId()
	s.solo = zelda.create(zeldasMatch).GetId()
	zelda.save(s.solo)
	check(r.rename("zelda", "Quixote"))
	s.playing = ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "quixote", IsPublic: true}).GetId()
	zelda.join(s.playing)
	ben.do(s.playing, "0-4")
	s.matches = []string{
		s.won, s.playing, s.solo, s.viewed,
		ben.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "zelda"}).GetId(),
		zelda.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone"}).GetId(),
	}
	s.contests = []string{zelda.organise(zeldasContest, ben), ben.organise(&gamesv1.CreateContestRequest{Game: "alak", Clock: slowClock}, zelda, ben)}
	must(ben.startContest(s.contests[1]))
	s.matches = append(s.matches, ben.awaitMatches(s.contests[1], 1)[0].GetMatchId())
	must(zelda.BlockPlayer(zelda.ctx, &gamesv1.BlockPlayerRequest{Name: "eve"}))
	must(eve.BlockPlayer(eve.ctx, &gamesv1.BlockPlayerRequest{Name: "zelda"}))
	return s
}

var slowClock = durationpb.New(10 * time.Minute)

// replies calls each RPC that include accepts, about each of the story's matches or contests, and returns
// every message and error as bytes, by the call. It leaves out what changes with time alone.
func (s *zeldaStory) replies(u *user, include func(protoreflect.MethodDescriptor) bool) map[string]string {
	all := map[string]string{}
	protoregistry.GlobalFiles.RangeFilesByPackage("games.v1", func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			for methods, j := file.Services().Get(i).Methods(), 0; j < methods.Len(); j++ {
				if method := methods.Get(j); include(method) {
					for id, req := range s.requests(method.Input()) {
						all[string(method.Name())+" "+id] = u.replyBytes(method, req)
					}
				}
			}
		}
		return true
	})
	return all
}

func (s *zeldaStory) requests(kind protoreflect.MessageDescriptor) map[string]proto.Message {
	ids, fields := []string{""}, kind.Fields()
	if fields.ByName("match_id") != nil {
		ids = s.matches
	} else if fields.ByName("contest_id") != nil {
		ids = s.contests
	}
	all := map[string]proto.Message{}
	for _, id := range ids {
		req := dynamicpb.NewMessage(kind)
		for name, value := range map[protoreflect.Name]any{
			"match_id": id, "contest_id": id, "game": "alak", "after_sequence": int32(0),
			"format": gamesv1.SheetFormat_SHEET_FORMAT_CSV.Number(),
		} {
			if field := fields.ByName(name); field != nil {
				req.Set(field, protoreflect.ValueOf(value))
			}
		}
		all[id] = req
	}
	return all
}

func (u *user) replyBytes(method protoreflect.MethodDescriptor, req proto.Message) (all string) {
	path := fmt.Sprintf("/%s/%s", method.Parent().FullName(), method.Name())
	stream := must(u.conn.NewStream(u.ctx, &grpc.StreamDesc{ServerStreams: true}, path))
	check(stream.SendMsg(req))
	for {
		reply := dynamicpb.NewMessage(method.Output())
		if err := stream.RecvMsg(reply); err != nil {
			return all + err.Error()
		}
		check(protorange.Range(reply, func(path protopath.Values) error {
			if field := path.Index(-1).Step.FieldDescriptor(); field != nil && field.Name() == "deviation" {
				path.Index(-2).Value.Message().Clear(field)
			}
			return nil
		}))
		all += string(must(proto.MarshalOptions{Deterministic: true}.Marshal(reply)))
	}
}

// ends accepts the RPCs that end by themselves, and leave the caller's token as it is.
func ends(method protoreflect.MethodDescriptor) bool {
	return !slices.Contains([]protoreflect.Name{"Play", "WatchNotifications", "FindMatch", "RotateToken", "RunArena"}, method.Name())
}

// readsTheStore accepts the RPCs whose replies follow from the store alone.
func readsTheStore(method protoreflect.MethodDescriptor) bool {
	reads := method.Options().(*descriptorpb.MethodOptions).GetIdempotencyLevel() == descriptorpb.MethodOptions_NO_SIDE_EFFECTS
	return reads && ends(method) && !slices.Contains([]protoreflect.Name{"AnalysisService", "RulesService", "ServerService"}, method.Parent().Name()) &&
		method.Name() != "GetPuzzle"
}

func (s *zeldaStory) wantNoSave(on *Server) {
	s.t.Helper()
	_, err := on.storage.saves.Read(s.t.Context(), saves.Key("Zelda", "2048"))
	want(s.t, "her save", errors.Is(err, store.ErrNoSave), true)
	if dir := s.config.DataDir; dir != "" && disk.OS.IsDir(filepath.Join(dir, "players", "zelda")) {
		s.t.Error("her folder is left")
	}
}

func TestADeletedPlayerIsGoneAtOnce(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	zelda, ben, eve := s.zelda, s.ben, s.eve
	rating := ben.profile("").GetRatings()[0]
	want(t, "the leaders", ben.ranking("alak"), "1 Quixote?, 2 ben?, 3 eve?")
	hers, his, news := zelda.attach(s.playing, nil), ben.attach(s.playing, nil), ben.notifications()
	waited := make(chan error)
	go func() { waited <- errOf(zelda.findMatch(zelda.ctx, findAlak)) }()
	for ready := false; !ready; {
		ready = must(news.Recv()).GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_READY
	}

	wantRefusal(t, zelda.deleteSelf("ben"), "INVALID_REQUEST", "nothing was deleted", "Quixote")
	wantRefusal(t, zelda.deleteSelf(""), "INVALID_REQUEST", "nothing was deleted")
	check(zelda.deleteSelf("QUIXOTE"))

	wantRefusal(t, errOf(drain(hers)), "INVALID_TOKEN", "deleted")
	wantRefusal(t, <-waited, "INVALID_TOKEN")
	wantRefusal(t, zelda.deleteSelf("Quixote"), "INVALID_TOKEN")
	wantRefusal(t, errOf(s.connect("").SignIn(t.Context(), &gamesv1.SignInRequest{Name: "Quixote", Password: "a long password"})), "WRONG_PASSWORD")
	s.wantNoSave(s.server)
	want(t, "the seat on an open stream", his.event().GetSeats()[1].GetPlayer(), "(deleted)")
	if n := must(news.Recv()); zeldasNames.MatchString(n.String()) {
		t.Errorf("ben is told %v", n)
	}
	for _, id := range s.matches {
		want(t, "state", ben.get(id).GetState(), gamesv1.MatchState_MATCH_STATE_OVER)
	}
	wantOutcome(t, ben.get(s.playing), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, win, loss)
	want(t, "a rematch is offered", slices.Contains(ben.get(s.won).GetAllowed(), gamesv1.Permission_PERMISSION_REMATCH), false)
	want(t, "the leaders", ben.ranking("alak"), "1 ben?, 2 eve?")
	after := ben.profile("").GetRatings()[0]
	want(t, "ben's rating", after.GetRating(), rating.GetRating())
	want(t, "ben's results", after.GetResults(), rating.GetResults())
	want(t, "eve's blocks", len(must(eve.ListBlockedPlayers(eve.ctx, &gamesv1.ListBlockedPlayersRequest{})).GetPlayers()), 0)
	want(t, "an imported export", ben.importRecord(ben.export(s.won)).GetPosition(), ben.get(s.won).GetPosition())
	for _, name := range []string{"Zelda", "Quixote", "(deleted)"} {
		wantRefusal(t, errOf(ben.ratings().GetProfile(ben.ctx, &gamesv1.GetProfileRequest{Name: name})), "UNKNOWN_PLAYER")
		wantRefusal(t, errOf(ben.BlockPlayer(ben.ctx, &gamesv1.BlockPlayerRequest{Name: name})), "UNKNOWN_PLAYER")
		wantRefusal(t, errOf(ben.CreateMatch(ben.ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: name})), "UNKNOWN_PLAYER")
		wantRefusal(t, errOf(s.operator().SetBanned(t.Context(), &control.SetBannedRequest{Name: name})), "UNKNOWN_PLAYER")
	}
}

func TestADeletionEndsTheCookie(t *testing.T) {
	inEachVersion(t, func(t *testing.T, _ *rig, b browser) {
		cookie := b.cookieFor(b.post("PlayerService/Register", `{"name": "ana"}`).field("token"))
		answer := b.withCookies(cookie).with("Origin", b.base).post("PlayerService/DeletePlayer", `{"name": "ana"}`)
		want(t, "the status, and the cookie's age", []int{answer.StatusCode, answer.Cookies()[0].MaxAge}, []int{http.StatusOK, -1})
	})
}

func TestNoReplyHasADeletedPlayersName(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	want(t, "what the operator is told", s.deleteZelda(), &control.DeletePlayerResponse{Name: "Quixote", EndedMatches: 5})
	s.ben.awaitEnd(s.contests[1])
	for _, u := range []*user{s.ben, s.connect("")} {
		replies := s.replies(u, ends)
		for call, reply := range replies {
			if zeldasNames.MatchString(reply) {
				t.Errorf("%s answers %q", call, reply)
			}
		}
		for _, call := range []string{"GetMatch " + s.playing, "WatchMatch " + s.playing, "ExportMatch " + s.playing, "GetContest " + s.contests[0], "ExportContest " + s.contests[1]} {
			if u == s.ben && !strings.Contains(replies[call], "(deleted)") {
				t.Errorf("%s answers %q", call, replies[call])
			}
		}
	}
}

// wantNewcomer registers one of Zelda's names, and checks that nothing of hers comes with it.
func (s *zeldaStory) wantNewcomer(name string) *user {
	t, u := s.t, s.register(name)
	t.Helper()
	want(t, "her name", must(u.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{})).GetPlayer().GetName(), name)
	want(t, "her matches", len(u.list(&gamesv1.ListMatchesRequest{})), 0)
	want(t, "her ratings", len(u.profile("").GetRatings()), 0)
	want(t, "her score", [2][3]int32{u.score("alak", first), u.score("alak", second)}, [2][3]int32{})
	want(t, "her seats", len(u.get(s.playing).GetYourSeats()), 0)
	want(t, "the old seat", u.get(s.playing).GetSeats()[1].GetPlayer(), "(deleted)")
	want(t, "her contest", u.contest(s.contests[0]).GetYouOrganise(), false)
	wantRefusal(t, errOf(u.LoadMatch(u.ctx, &gamesv1.LoadMatchRequest{Game: "2048"})), "NO_SAVE")
	m := u.create(zeldasMatch)
	if m.GetId() == s.solo || u.organise(zeldasContest) == s.contests[0] {
		t.Error("her request passes for a repeat of the deleted player's")
	}
	u.save(m.GetId())
	u.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "eve"})
	want(t, "her seat", s.eve.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: name}).GetSeats()[1].GetPlayer(), name)
	return u
}

func TestWhoeverTakesADeletedPlayersNameInheritsNothing(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	s.deleteZelda()
	s.wantNewcomer("Quixote")
	s.wantNewcomer("Zelda")
	s.deleteZelda()
	third := s.wantNewcomer("ZELDA")
	wantRefusal(t, errOf(s.ben.tryRematch(&gamesv1.RematchRequest{MatchId: s.won})), "NOT_ALLOWED", "deleted")
	s.ben.rematch(third.beat(s.ben).GetId())
	s.restart(third)
	must(third.LoadMatch(third.ctx, &gamesv1.LoadMatchRequest{Game: "2048"}))
}

func TestADeletionThatAKillCutsShortIsFinishedAtTheStart(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	s.server.backend.Scheduler.Stop()
	check(s.server.backend.Accounts.Delete(t.Context(), "Zelda", func() error { return nil }))
	s.restart(s.ben)
	s.wantNoSave(s.server)
	for _, id := range s.matches {
		must(drain(must(s.ben.WatchMatch(s.ben.ctx, &gamesv1.WatchMatchRequest{MatchId: id}))))
	}
	for _, id := range s.contests {
		s.ben.awaitEnd(id)
	}
	s.stop()
	if dir := s.config.DataDir; dir != "" && disk.OS.IsDir(filepath.Join(dir, "players", "zelda")) {
		t.Error("her scores have been written again")
	}
}

func TestTheOperatorDeletesAPlayerWhileNoServerRuns(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	s.stop()
	embedded := EmbedForOperator(s.config.DataDir, nil)
	if s.config.Store != "" {
		embedded = EmbedStore(s.config.Store, nil)
	}
	s.dial = func(ctx context.Context, _ string) (net.Conn, error) { return embedded.Dial(ctx) }
	ben := s.connect(s.ben.token)
	resp := must(control.NewControlServiceClient(ben.conn).DeletePlayer(t.Context(), &control.DeletePlayerRequest{Name: "zelda"}))
	want(t, "ended matches", resp.GetEndedMatches(), 5)
	want(t, "her contest", ben.contest(s.contests[0]).GetStopped(), true)
	s.wantNoSave(embedded.own)
	check(embedded.Close())
}

// backUp returns a backup of the rig's store, which has none of Zelda's names and none of the secrets.
func (r *rig) backUp(secrets ...string) (dir string) {
	r.t.Helper()
	dir = filepath.Join(r.t.TempDir(), "backup")
	backup := admin.Store{FS: disk.OS, Dir: r.config.DataDir}.Backup
	if r.config.Store != "" {
		db := must(postgres.Connect(r.t.Context(), r.config.Store))
		defer db.Close()
		backup = admin.Database{Database: db, FS: disk.OS, Games: catalog.Games()}.Backup
	}
	_, _, err := backup(r.t.Context(), dir)
	check(err)
	check(fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, path)) // a directory has only its path
		if text := path + string(data); zeldasNames.MatchString(text) || slices.ContainsFunc(secrets, func(s string) bool { return strings.Contains(text, s) }) {
			r.t.Errorf("the backup's %s has a name or a secret", path)
		}
		return err
	}))
	want(r.t, "damage", len(must(admin.Store{FS: disk.OS, Dir: dir, Games: catalog.Games()}.Check(r.t.Context())).Damage()), 0)
	return dir
}

// restored returns a rig on a backup, in the same kind of store as this one.
func (r *rig) restored(dir string) *rig {
	if r.config.Store == "" {
		return newRig(r.t, Config{DataDir: dir})
	}
	copied := &rig{t: r.t, config: Config{Store: newDatabase(r.t)}}
	db := must(postgres.Connect(r.t.Context(), copied.config.Store))
	defer db.Close()
	must(admin.Store{FS: disk.OS, Dir: dir, Games: catalog.Games()}.Restore(r.t.Context(), db))
	copied.start()
	r.t.Cleanup(copied.stop)
	return copied
}

func TestABackupServesTheSameWithoutADeletedPlayer(t *testing.T) {
	t.Parallel()
	s := newZeldaStory(t)
	zelda := s.server.storage.state.Players.ByID("Zelda")
	s.deleteZelda()
	s.ben.awaitEnd(s.contests[1])
	original := s.replies(s.ben, readsTheStore)

	s.rig = s.restored(s.backUp(zelda.PasswordHash, string(zelda.Devices[0].Hash[:])))
	s.ben, s.eve = s.connect(s.ben.token), s.connect(s.eve.token)
	for call, reply := range s.replies(s.ben, readsTheStore) {
		want(t, call, reply, original[call])
	}
	s.wantNewcomer("Zelda")
}

func TestAContestGoesOnWithoutItsDeletedOrganiser(t *testing.T) {
	t.Parallel()
	for format, arena := range map[string]*durationpb.Duration{"all play all": nil, "arena": durationpb.New(time.Hour)} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, Config{})
			zelda, ben, eve, dan := r.register("Zelda"), r.register("ben"), r.register("eve"), r.register("dan")
			req := &gamesv1.CreateContestRequest{Game: "alak", Clock: slowClock, Arena: arena}
			unstarted, id := zelda.organise(req, ben), zelda.organise(req, zelda, ben, eve, dan)
			must(zelda.startContest(id))
			game := zelda.currentMatch()
			ben.awaitMatches(id, 2)
			check(zelda.deleteSelf("zelda"))

			want(t, "the contest that had not started", ben.contest(unstarted).GetStopped(), true)
			want(t, "her game", ben.get(game).GetOutcome().GetReason(), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED)
			before := ben.contest(id)
			want(t, "the organiser", before.GetOrganiser(), "(deleted)")
			if row := results(before)["(deleted)"]; !strings.HasSuffix(row, "DELETED") {
				t.Errorf("her row is %q", row)
			}

			// It goes on in a backup too, where she has another ID.
			r = r.restored(r.backUp())
			ben, eve, dan = r.connect(ben.token), r.connect(eve.token), r.connect(dan.token)
			want(t, "the results", results(ben.contest(id)), results(before))
			other := ben.contestMatches(id)[1].GetMatchId()
			for _, u := range []*user{ben, eve, dan} {
				_, _ = u.try(other, "resign", 0) // the first of its players ends it
				if arena != nil {
					must(u.enter(id))
				}
			}
			ben.awaitMatches(id, 3)
		})
	}
}

// awaitMatches returns once so many of a contest's matches have begun.
func (u *user) awaitMatches(contest string, count int) []*gamesv1.ContestMatch {
	ctx, cancel := context.WithCancel(u.ctx)
	defer cancel()
	for stream := must(u.contests().WatchContest(ctx, &gamesv1.WatchContestRequest{ContestId: contest})); ; {
		must(stream.Recv())
		if all := u.contestMatches(contest); len(all) >= count {
			return all
		}
	}
}
