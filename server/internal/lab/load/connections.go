package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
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
	lateAccepted bool
}

func (b *bench) connections(ctx context.Context) error {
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
	due := time.Now().Add(dueAfter) // a restart gives each clock its full time
	if s.conn, err = dial(ctx, server.addr); err != nil {
		return err
	}
	s.MatchServiceClient = gamesv1.NewMatchServiceClient(s.conn)
	s.conn.Connect()

	if err := b.withBystanders(ctx, server, "400 idle connections, 256 descriptors", func() error { return s.run(ctx, server.addr, due) }); err != nil {
		return err
	}
	b.addRow("  the connections", "%d kept, %d closed, %d left waiting", s.kept, s.closed, idleCount-s.kept-s.closed)
	b.addRow("  errors in 10 moves in stored matches", "%v", &s.errors)
	b.addRow("  a late move", "%s", map[bool]string{true: "accepted", false: "refused"}[s.lateAccepted])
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
		idle.open(ctx, addr)
	}
	if time.Now().After(due) {
		return errors.New("the clocks ran out before the connections were open")
	}
	time.Sleep(time.Until(due) + time.Second)
	for _, id := range s.unclocked {
		s.errors.add(s.moveIn(id, "1,1"))
	}
	s.kept, s.closed = idle.kept.Load(), idle.closed.Load()
	closeIdle()

	// The late move is made as soon as the server can read its match.
	for end := time.Now().Add(retryTime); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		err := s.moveIn(s.late, "1,1")
		if s.lateAccepted = err == nil; status.Code(err) != codes.Internal && !isRefusal(err) {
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
