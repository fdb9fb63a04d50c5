package state

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
)

var names = []string{"ana", "ben", "eve"}

// randomRecords is a seeded log in which matches are made, joined, played and ended.
func randomRecords(t *testing.T, seed uint64) (records []store.Record) {
	rng := rand.New(rand.NewPCG(seed, 0))
	add := func(key string, message proto.Message) {
		data, err := proto.Marshal(message)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, store.Record{Key: key, Version: 1, Data: data})
	}
	for _, name := range names {
		add(players.InviteKey(name), &stored.Invite{CreateTime: 1, ExpireTime: 2})
		add(players.Key(name), &stored.Player{Name: name, TokenHash: []byte(name)})
		add(players.BlocksKey(name), &stored.Block{Player: name, Other: names[rng.IntN(len(names))], Blocked: true})
	}
	add(players.Key("eve"), &stored.Player{Name: "eve", LaterNames: []string{"eva"}, Banned: true, InviteKey: players.InviteKey("eve")})
	matches := make([]*match.Match, 40)
	for step := range 300 {
		id, player, now := rng.IntN(len(matches)), names[rng.IntN(len(names))], time.UnixMilli(int64(step))
		var r *stored.Match
		switch m := matches[id]; {
		case m == nil:
			opponent := []string{"easy", match.Me, match.Anyone, "ben"}[rng.IntN(4)]
			request := match.CreateRequest{Creator: player, Game: "diamantes", Opponent: opponent, Public: rng.IntN(2) == 0, Seed: new(int64)}
			plan, _ := request.Plan(catalog.Games(), func(name string) (string, error) { return name, nil })
			r, _ = match.Create(plan, 0, now)
		case rng.IntN(6) == 0:
			r, _ = m.Act(player, match.Action{Kind: match.Resign}, now)
		case m.Waiting():
			r, _ = m.Join(player, now)
		case !m.Over():
			r, _ = m.Play(m.Line.Position().Moves()[0], now)
		}
		if r != nil {
			matches[id], _ = match.Next(match.ID(id), catalog.Games(), matches[id], r)
			add(match.ID(id).Key(), r)
		}
	}
	return records
}

// everything returns all that can be asked of a fold.
func everything(f *State) map[string]any {
	all := map[string]any{}
	for _, name := range append(names, "") {
		all["page "+name], _ = f.Listing.List(listing.Query{Player: name, Size: 7})
		all["list "+name], _ = f.Listing.List(listing.Query{Player: name})
		all["seated "+name] = f.Listing.Seated(name)
		all["scores "+name] = f.Scores.Get(scores.Key{Player: name, Game: "diamantes"})
		all["name "+name] = f.Players.Name(name)
		all["banned "+name] = f.Players.IsBanned(name)
		all["blocks "+name] = fmt.Sprint(f.Blocks.Of(name))
		all["invite "+name], _ = f.Invites.Get(players.InviteKey(name), time.Time{})
	}
	return all
}

func TestACheckpointAtAnyRecordChangesNothing(t *testing.T) {
	for seed := range uint64(5) {
		straight, restored := New(), New()
		for i, r := range randomRecords(t, seed) {
			snapshot, err := restored.MarshalBinary()
			restored = New()
			for _, err := range []error{err, restored.UnmarshalBinary(snapshot), restored.Apply(r), straight.Apply(r)} {
				if err != nil {
					t.Fatal(err)
				}
			}
			if i%25 != 0 {
				continue
			}
			if diff := cmp.Diff(everything(straight), everything(restored), protocmp.Transform()); diff != "" {
				t.Fatalf("seed %d, record %d (-straight +restored):\n%s", seed, i, diff)
			}
		}
	}
}

func TestACheckpointOfOtherFoldsIsRefused(t *testing.T) {
	data, _ := proto.Marshal(&stored.Snapshot{Version: snapshotVersion + 1})
	if New().UnmarshalBinary(data) == nil {
		t.Error("it was taken")
	}
}

func TestEverySubscriberHearsOfEveryChangeUntilItLeaves(t *testing.T) {
	s := New()
	var stayed, left []match.Summary
	s.Subscribe(func(m match.Summary) {
		stayed = append(stayed, m)
		listed := s.Listing.Unfinished(func(l match.Summary) bool { return l.ID == m.ID && l.Sequence == m.Sequence })
		if (len(listed) == 0) != m.Over() {
			t.Errorf("the lists do not show event %d of match %v yet", m.Sequence, m.ID)
		}
	})
	unsubscribe := s.Subscribe(func(m match.Summary) { left = append(left, m) })

	const leaveAt = 20
	var want []match.Summary
	last := map[match.ID]match.Summary{}
	for _, r := range randomRecords(t, 1) {
		if len(want) == leaveAt {
			unsubscribe()
		}
		if err := s.Apply(r); err != nil {
			t.Fatal(err)
		}
		if id, isMatch := match.IDFromKey(r.Key); isMatch {
			message, _ := Decode(r)
			before := last[id]
			before.ID = id
			last[id] = before.After(message.(*stored.Match))
			want = append(want, last[id])
		}
	}
	if diff := cmp.Diff([][]match.Summary{want, want[:leaveAt]}, [][]match.Summary{stayed, left}, protocmp.Transform()); diff != "" {
		t.Errorf("what was heard (-want +got):\n%s", diff)
	}
}
