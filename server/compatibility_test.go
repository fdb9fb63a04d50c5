package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// The files in testdata/format1 were written by the first release. Every later one
// must open them, so they are never rewritten.
const format1 = "testdata/format1"

// The tokens of that store's players. José's is his second.
const anaToken, joseToken = "format-1-token-of-ana", "format-1-second-token-of-jose"

// describePlayer returns all that a server tells a player about the past.
func describePlayer(u *user) string {
	var b strings.Builder
	fmt.Fprintln(&b, "player", must(u.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{})).GetPlayer().GetName())
	for _, s := range must(u.GetScores(u.ctx, &gamesv1.GetScoresRequest{})).GetScores() {
		if s.GetWins()+s.GetLosses()+s.GetDraws() > 0 {
			fmt.Fprintln(&b, "score", s.GetGame(), s.GetRole(), s.GetWins(), s.GetLosses(), s.GetDraws(), s.GetBestPoints())
		}
	}
	for _, listed := range must(u.ListMatches(u.ctx, &gamesv1.ListMatchesRequest{})).GetMatches() {
		m := u.get(listed.GetId())
		fmt.Fprintf(&b, "\nmatch %s %v sequence=%d offer=%d clock=%v public=%v updated=%d\nposition %s\n%s",
			m.GetId(), listed.GetState(), m.GetSequence(), m.GetDrawOfferSeat(), m.GetClock().AsDuration(), m.GetIsPublic(),
			m.GetUpdateTime().AsTime().UnixMilli(), m.GetPosition().GetNotation(), u.export(m.GetId()))
	}
	return b.String()
}

// describeStore goes on to use what was stored: the saves, a seed and the key of match ids.
func describeStore(r *rig) string {
	ana, jose := r.connect(anaToken), r.connect(joseToken)
	story := describePlayer(ana) + "\n" + describePlayer(jose)
	resumed := must(ana.load("2048-random")).GetId()
	return story + fmt.Sprintf("\nresumed %s\nplayed on %s\ncopied %s\ncreated again %s\n",
		resumed, ana.playOn(resumed, 5).GetPosition().GetNotation(),
		must(jose.load("diamantes")).GetPosition().GetNotation(),
		ana.create(&gamesv1.CreateMatchRequest{Game: "2048", RequestId: "first"}).GetId())
}

func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	for _, withCheckpoint := range []bool{true, false} {
		dir := t.TempDir()
		check(os.CopyFS(dir, os.DirFS(format1+"/store")))
		if !withCheckpoint {
			check(os.Remove(filepath.Join(dir, "journal", "checkpoint")))
		}
		want(t, "story", describeStore(newRig(t, Config{DataDir: dir, embedded: true})), string(must(os.ReadFile(format1+"/story.txt"))))
	}
}

// describeImports imports a format's game records, and returns how each ends.
func describeImports(u *user, format string) string {
	var b strings.Builder
	for _, file := range must(filepath.Glob(format + "/records/*.txt")) {
		m := must(u.ImportMatch(u.ctx, &gamesv1.ImportMatchRequest{Record: string(must(os.ReadFile(file)))})).GetMatch()
		fmt.Fprintln(&b, filepath.Base(file), m.GetPosition().GetNotation(), m.GetOutcome().GetReason(), m.GetOutcome().GetResults())
	}
	return b.String()
}

func TestGameRecordsOfFormat1Import(t *testing.T) {
	t.Parallel()
	want(t, "matches", describeImports(newRig(t, Config{}).register("ana"), format1), string(must(os.ReadFile(format1+"/imported.txt"))))
}

// The first release let these pairs register.
func TestNamesThatFoldAlikeAndExistAlreadyBothWork(t *testing.T) {
	t.Parallel()
	names := []string{"weiß", "weiss", "Νίκος", "ΝΊΚΟΣ"}
	r := newRig(t, Config{})
	token := func(name string) string { return fmt.Sprintf("the-token-of-%x", name) }
	for _, name := range names {
		hash := players.HashToken(token(name))
		check(r.server.backend.Log.Append(t.Context(), players.Key(name), 0, must(proto.Marshal(&stored.Player{Name: name, TokenHash: hash[:]}))))
	}
	r.restart()
	for _, name := range names {
		u := r.connect(token(name))
		want(t, "found by name", must(u.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{Name: name})).GetPlayer().GetName(), name)
		want(t, "registering again", must(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: name, Token: u.token})).GetPlayer().GetName(), name)
		want(t, "a match of their own", u.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetSeats()[0].GetPlayer(), name)
		want(t, "matches", len(u.list(&gamesv1.ListMatchesRequest{})), 1)
	}
}

func TestABackupKeepsTheFormatOfItsStore(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(os.CopyFS(dir, os.DirFS(format1+"/store")))
	formatOfBackup := func() uint32 {
		dest := t.TempDir()
		_, _, err := admin.Store{FS: disk.OS, Dir: dir, Games: catalog.Games()}.Backup(t.Context(), dest)
		check(err)
		return journal.Format(disk.OS, datadir.JournalDir(dest))
	}
	want(t, "before a start", formatOfBackup(), 1)
	newRig(t, Config{DataDir: dir})
	want(t, "after it", formatOfBackup(), 3)
}

func TestReadingAnOlderStoreLeavesItsFormat(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(os.CopyFS(dir, os.DirFS(format1+"/store")))
	want(t, "players", must(admin.Store{FS: disk.OS, Dir: dir}.State(t.Context())).Players.Len(), 2)
	want(t, "the format", journal.Format(disk.OS, datadir.JournalDir(dir)), 1)
}

func TestAnOlderReleasesCheckpointIsNoDamage(t *testing.T) {
	t.Parallel()
	for _, format := range []string{format1, format2} {
		report := must(admin.Store{FS: disk.OS, Dir: format + "/store", Games: catalog.Games()}.Check(t.Context()))
		want(t, format, report.Damage(), nil)
	}
}
