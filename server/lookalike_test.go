package server

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

const cyrillicAna = "\u0430na"

func (u *user) tryName(name string) error {
	return errOf(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: name}))
}

// registerAtPeer registers a name at the other server, if there is one.
func (r *rig) registerAtPeer(name string) error {
	if r.peer == nil {
		return r.connect("").tryName(name)
	}
	b := r.peer.backend
	_, _, err := b.Accounts.Register(r.t.Context(), accounts.Registration{Name: name, Admit: func(bool) error { return nil }})
	return err
}

func TestANameThatLooksLikeATakenOneIsRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	wantRefusal(t, ben.tryName(cyrillicAna), "NAME_TAKEN", `looks like "ana"`)
	wantRefusal(t, ben.tryName("\u0435asy"), "NAME_TAKEN", `looks like "easy"`)
	wantRefusal(t, r.rename("ben", cyrillicAna), "NAME_TAKEN", `looks like "ana"`)
	check(r.rename("ben", "b\u0435n")) // only like his own
	check(r.rename("ana", "eve"))
	r.restart(ana, ben)
	wantRefusal(t, ben.tryName(cyrillicAna), "NAME_TAKEN", `looks like "ana"`)

	must(ana.DeletePlayer(ana.ctx, &gamesv1.DeletePlayerRequest{Name: "eve"}))
	check(ben.tryName(cyrillicAna))
	wantRefusal(t, ben.tryName("ana"), "NAME_TAKEN", "looks like")
}

func TestOfNamesThatLookAlikeOnlyOneWinsARace(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ben := r.register("ben")
	for round := range 10 {
		results := race(3, func(i int) error {
			switch i {
			case 0:
				return ben.tryName(fmt.Sprint("Ana", round))
			case 1:
				return r.rename("ben", fmt.Sprint("\u0391na", round))
			}
			return r.registerAtPeer(fmt.Sprint("\u0410na", round))
		})
		want(t, "one alone won", results[0] == "" && results[1] != "", true)
	}
}

func TestNamesThatLookedAlikeAlreadyGoOnWorking(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	latin, cyrillic := r.register("ana"), r.connect("the-token-of-the-other-ana")
	key, record := r.server.backend.State.Players.NewRecord(cyrillicAna)
	hash := players.HashToken(cyrillic.token)
	record.TokenHash = hash[:]
	check(r.server.backend.Log.Append(t.Context(), key, 0, must(proto.Marshal(record))))
	r.restart(latin, cyrillic)
	for name, u := range map[string]*user{"ana": latin, cyrillicAna: cyrillic} {
		want(t, "found", must(u.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{Name: name})).GetPlayer().GetName(), name)
		must(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: name, Token: u.token}))
		check(r.rename(name, name))
	}
	must(cyrillic.DeletePlayer(cyrillic.ctx, &gamesv1.DeletePlayerRequest{Name: cyrillicAna}))
	wantRefusal(t, latin.tryName(cyrillicAna), "NAME_TAKEN", `looks like "ana"`)
}
