package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The files in testdata/format2 were written by the second release. Every later one
// must open them, so they are never rewritten.
const format2 = "testdata/format2"

// describeCompetition returns what format 2 adds to a player's past. It leaves out what changes
// with the date, such as a rating's deviation.
func describeCompetition(u *user) string {
	var b strings.Builder
	for _, listed := range must(u.ListMatches(u.ctx, &gamesv1.ListMatchesRequest{})).GetMatches() {
		m := u.get(listed.GetId())
		fmt.Fprintf(&b, "match %s rated=%t bank=%v puzzle=%s/%d contest=%s", m.GetId(), m.GetRated(), m.GetBank().GetInitial().AsDuration(),
			m.GetPuzzle().GetLevel(), m.GetPuzzle().GetSeed(), m.GetContestId())
		for _, r := range m.GetRatings() {
			fmt.Fprintf(&b, " %d%+d", r.GetRating(), r.GetChange())
		}
		fmt.Fprintln(&b, "", m.GetOutcome().GetReason())
	}
	for _, c := range must(u.contests().ListContests(u.ctx, &gamesv1.ListContestsRequest{})).GetContests() {
		fmt.Fprintln(&b, "contest", c.GetId(), c.GetTitle(), c.GetState(), results(u.contest(c.GetId())))
	}
	for _, p := range must(u.ListBlockedPlayers(u.ctx, &gamesv1.ListBlockedPlayersRequest{})).GetPlayers() {
		fmt.Fprintln(&b, "blocks", p.GetName())
	}
	return b.String()
}

func describeStoreOfFormat2(r *rig) string {
	var b strings.Builder
	ana := r.connect("format-2-token-of-ana")
	for _, u := range []*user{ana, r.connect("format-2-token-of-ben")} {
		fmt.Fprintf(&b, "%s\n%s\n", describePlayer(u), describeCompetition(u))
	}
	for _, l := range ana.leaders("alak") {
		if l.GetPlayer() != "" {
			fmt.Fprintf(&b, "leader %s %.0f %d\n", l.GetPlayer(), l.GetRating(), l.GetMatches())
		}
	}
	banned := r.connect("format-2-token-of-eve")
	fmt.Fprintln(&b, "eve", reasonOf(errOf(banned.GetPlayer(banned.ctx, &gamesv1.GetPlayerRequest{}))))
	fmt.Fprintln(&b, "loaded", must(ana.load("diamantes")).GetPosition().GetNotation())
	return b.String()
}

// asExportedToday adds to the second release's story what its game records could not say: that one
// match was a retry, and that a puzzle was refuted.
var asExportedToday = strings.NewReplacer(
	"0:20:8\ngamesd-record 1\ngame 2048\nseat 1 player ana\n", "0:20:8\ngamesd-record 2\ngame 2048\nseat 1 player ana\nretry qm9kgd3g3e\n",
	"_oo_o_xx___:x\ngamesd-record 1\n", "_oo_o_xx___:x\ngamesd-record 2\n",
	"2. 0-4\nresult unfinished\n", "2. 0-4\nresult refuted loss win\n",
)

func TestAStoreOfFormat2OpensWhole(t *testing.T) {
	t.Parallel()
	for _, withCheckpoint := range []bool{true, false} {
		dir := t.TempDir()
		check(os.CopyFS(dir, os.DirFS(format2+"/store")))
		if !withCheckpoint {
			check(os.Remove(filepath.Join(dir, "journal", "checkpoint")))
		}
		r := newRig(t, Config{DataDir: dir, embedded: true})
		want(t, "story", describeStoreOfFormat2(r), asExportedToday.Replace(string(must(os.ReadFile(format2+"/story.txt")))))
	}
}

func TestGameRecordsOfFormat2Import(t *testing.T) {
	t.Parallel()
	want(t, "matches", describeImports(newRig(t, Config{}).register("ana"), format2), string(must(os.ReadFile(format2+"/imported.txt"))))
}
