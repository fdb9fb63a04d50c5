package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
)

const (
	idleCount = 400

	// dueAfter is a clock that runs out while the idle connections are open.
	dueAfter = 3 * time.Second
	// retryTime is how long the server has to record a timeout once they have gone.
	retryTime = 10 * time.Second
)

// A shortage is one player's matches on a server that runs out of descriptors. They date
// from before a restart, so the server must open a file to use one.
type shortage struct {
	account
	unclocked       []string
	untouched, late string // these have a clock

	errors       errorCounts
	kept, closed int64
	newcomers    newcomers
	lateErr      error // the answer to the move after the clock ran out
}

func (b *bench) connections(ctx context.Context) error {
	const name = "400 idle connections, 256 descriptors"
	if runtime.GOOS != "linux" {
		b.addRow(name, "not measured: it needs a second loopback address, as on Linux")
		return nil
	}
	var s shortage
	dir, err := b.prepareStore(ctx, s.createMatches)
	if err != nil {
		return err
	}
	// The shell's ulimit sets the hard limit too, to which Go would raise the soft one.
	server, err := start(ctx, "sh", append([]string{"-c", `ulimit -n 256 && exec "$@"`, "sh", b.gamesd}, gamesdFlags(dir)...)...)
	if err != nil {
		return err
	}
	defer server.stop()
	due := time.Now().Add(cluster.MinReconnect + dueAfter) // the restart was brief
	if s.conn, err = dial(ctx, server.addr); err != nil {
		return err
	}
	s.MatchServiceClient = gamesv1.NewMatchServiceClient(s.conn)
	s.conn.Connect()

	if err := b.withBystanders(ctx, server, name, func() error { return s.run(ctx, server.addr, due) }); err != nil {
		return err
	}
	b.addRow("  the connections", "%d kept, %d closed, %d left waiting", s.kept, s.closed, idleCount-s.kept-s.closed)
	b.addRow("  errors in 10 moves in stored matches", "%v", &s.errors)
	b.addRow("  new players", "%v", &s.newcomers)
	late := "accepted"
	if s.lateErr != nil {
		late = fmt.Sprintf("%v: %s", status.Code(s.lateErr), status.Convert(s.lateErr).Message())
	}
	b.addRow("  a late move", "%s", late)
	recorded, err := s.awaitTimeout()
	b.addRow("  a timeout that fell due", "%s", recorded)
	return err
}

func (s *shortage) createMatches(a account) (err error) {
	s.account = a
	create := func(clock *durationpb.Duration) string {
		created, createErr := a.CreateMatch(a.ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "me", Clock: clock})
		err = errors.Join(err, createErr)
		return created.GetMatch().GetId()
	}
	for range 10 {
		s.unclocked = append(s.unclocked, create(nil))
	}
	s.untouched, s.late = create(durationpb.New(dueAfter)), create(durationpb.New(dueAfter))
	return err
}

func (s *shortage) run(ctx context.Context, addr string, due time.Time) error {
	ctx, closeIdle := context.WithCancel(ctx)
	defer closeIdle()
	var idle idleConnections
	for range idleCount {
		if err := idle.open(ctx, addr); err != nil {
			return err
		}
	}
	if time.Now().After(due) {
		return errors.New("the clocks ran out before the connections were open")
	}
	s.newcomers.run(ctx, addr)
	time.Sleep(time.Until(due) + time.Second)
	for _, id := range s.unclocked {
		s.errors.add(s.moveIn(id, "1,1"))
	}
	s.kept, s.closed = idle.kept.Load(), idle.closed.Load()
	closeIdle()

	// The late move is made as soon as the server can read its match.
	for end := time.Now().Add(retryTime); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if s.lateErr = s.moveIn(s.late, "1,1"); status.Code(s.lateErr) != codes.Internal && !isRefusal(s.lateErr) {
			break
		}
	}
	return nil
}

// awaitTimeout reads the list of matches, since to get the match would remind the server
// of its clock.
func (s *shortage) awaitTimeout() (string, error) {
	for end := time.Now().Add(retryTime); time.Now().Before(end); time.Sleep(moveInterval) {
		list, err := s.ListMatches(s.ctx, &gamesv1.ListMatchesRequest{})
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(list.GetMatches(), func(m *gamesv1.Match) bool { return m.GetId() == s.untouched && timedOut(m.GetOutcome()) }) {
			return "recorded", nil
		}
	}
	return "not recorded, " + retryTime.String() + " after they had gone", nil
}
