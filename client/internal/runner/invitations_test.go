//go:build unix

package runner

import (
	"context"
	"testing"

	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestInvitationsPastTheLimitWaitForASlot(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	ben := f.register("ben")
	practice := f.create(f.ana, diamantes(4))
	notifications := must(ben.WatchNotifications(f.ctx))
	defer notifications.Close()
	nextStart := func() string {
		for {
			if n := must(notifications.Next(f.ctx)); n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED {
				return n.GetMatch().GetId()
			}
		}
	}
	state := func(id string) *gamesv1.Match {
		return must(ben.Matches.GetMatch(f.ctx, &gamesv1.GetMatchRequest{MatchId: id})).GetMatch()
	}
	invite := func() string { return f.create(ben, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana"}) }

	ctx, stop := context.WithCancel(f.ctx)
	stopped := make(chan error)
	go func() { stopped <- f.PlayInvitations(ctx, f.ana, f.shell(firstMove), func(Result) {}) }()
	defer func() { stop(); <-stopped }()

	var accepted string
	for range maxInvitations {
		invite()
		accepted = nextStart()
	}
	extra := invite()
	move := &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: "0-4"}}}
	must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: accepted, Action: move, WaitForTurn: true}))
	if isPlaying(state(extra)) {
		t.Error("an invitation past the limit was accepted")
	}
	must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: accepted, Action: turn{fault: &protocol.Fault{}}.action()}))
	if started := nextStart(); started != extra {
		t.Errorf("%s began, want %s", started, extra)
	}
	if moves := state(practice).GetMoveCount(); moves != 0 {
		t.Errorf("the user's match against a machine has %d moves", moves)
	}
}

func TestAMatchUnderWayIsPlayedWithTheInvitations(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	ben := f.register("ben")
	id := f.create(ben, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ana"})
	must(f.ana.Matches.JoinMatch(f.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: id, Action: turn{move: "0-4"}.action()}))

	ctx, stop := context.WithCancel(f.ctx)
	stopped := make(chan error)
	go func() { stopped <- f.PlayInvitations(ctx, f.ana, f.shell(firstMove), func(Result) {}) }()
	defer func() { stop(); <-stopped }()

	m := must(ben.Matches.GetMatch(f.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true})).GetMatch()
	if m.GetMoveCount() != 2 {
		t.Errorf("the match has %d moves, want 2", m.GetMoveCount())
	}
}
