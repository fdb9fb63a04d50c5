package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

func (r *rig) invite() (code string) {
	return must(r.operator().CreateInvite(r.t.Context(), &control.CreateInviteRequest{})).GetCode()
}

func (r *rig) uninvite(codeOrID string) error {
	return errOf(r.operator().EndInvite(r.t.Context(), &control.EndInviteRequest{CodeOrId: codeOrID}))
}

func (r *rig) useInvite(name, code string) error {
	return errOf(r.connect("").Register(r.t.Context(), &gamesv1.RegisterRequest{Name: name, InviteCode: code}))
}

func TestAnInviteIsEndedByItsCodeOrItsID(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{InviteOnly: true})
	byCode, byID, kept := r.invite(), r.invite(), r.invite()
	id := players.Invite{Key: players.InviteKey(byID)}.ID()
	wantRefusal(t, r.useInvite("ana", id), "INVITE_REQUIRED")
	check(r.uninvite(strings.ToUpper(byCode)))
	check(r.uninvite(id))
	r.restart()
	for _, code := range []string{byCode, byID} {
		wantRefusal(t, r.useInvite("ana", code), "INVITE_REQUIRED", "ended")
	}
	check(r.useInvite("ana", kept))
	for _, gone := range []string{byCode, id, kept, ""} {
		wantRefusal(t, r.uninvite(gone), "INVALID_REQUEST", "gamesd invites")
	}
}

func TestAnInviteIsEitherEndedOrUsed(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{InviteOnly: true})
	code := r.invite()
	_, _, err := r.server.backend.Accounts.Register(t.Context(), accounts.Registration{Name: "ana", InviteCode: code, Admit: func(invited bool) error {
		if !invited {
			return refusal.InviteRequired
		}
		return r.uninvite(code) // once the registration has seen it unused
	}})
	fixture.WantError(t, err, refusal.InviteRequired)

	for round := range 10 {
		code := r.invite()
		results := race(2, func(i int) error {
			if i == 0 {
				return r.uninvite(code)
			}
			return r.useInvite(fmt.Sprint("name", round), code)
		})
		want(t, "one alone won", results[0] == "" && results[1] != "", true)
	}
}

func TestOnlyNewInvitesLapse(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{InviteOnly: true})
		check(r.server.backend.Log.Append(t.Context(), players.InviteKey("old"), 0, must(proto.Marshal(&stored.Invite{CreateTime: 1}))))
		early, late := r.invite(), r.invite()
		r.stop()
		time.Sleep(30*24*time.Hour - time.Minute)
		r.start()
		check(r.useInvite("ana", early))
		time.Sleep(time.Minute)
		wantRefusal(t, r.useInvite("ben", late), "INVITE_REQUIRED", "lapsed")
		want(t, "listed", len(r.server.backend.State.Invites.List(time.Now())), 1)
		check(r.useInvite("ben", "old"))
	})
}
