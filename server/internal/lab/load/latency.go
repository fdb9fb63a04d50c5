package main

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const moveInterval = 100 * time.Millisecond

// startDuel returns a match between two people, and a step that lasts from one's
// move until the other has heard of it and the first has the acknowledgement.
func startDuel(ctx context.Context, addr string, moves int) (id string, turn step, err error) {
	size := int32(8)
	for int(size*size) < 2*moves && size < 99 {
		size++
	}
	pair, err := parallel(2, func(int) (*player, error) { return newPlayer(ctx, addr, diamantes(size, "anyone")) })
	if err != nil {
		return "", nil, err
	}
	mover, other := pair[0], pair[1]
	if err := mover.begin(); err != nil {
		return "", nil, err
	}
	_, joinErr := other.JoinMatch(other.ctx, &gamesv1.JoinMatchRequest{MatchId: mover.id})
	if err := errors.Join(joinErr, other.attach(mover.id)); err != nil {
		return "", nil, err
	}
	_, err = mover.receive()
	return mover.id, func() error {
		if err := mover.move(); err != nil {
			return err
		}
		_, err := other.receive()
		mover, other = other, mover
		return err
	}, err
}

func (b *bench) watchers(ctx context.Context) error {
	server, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	moves := int(b.duration/moveInterval) + rounds
	_, quietTurn, quietErr := startDuel(ctx, server.addr, moves)
	id, watchedTurn, err := startDuel(ctx, server.addr, moves)
	if err := errors.Join(quietErr, err); err != nil {
		return err
	}
	streams, err := parallel(1000, func(int) (gamesv1.MatchService_WatchMatchClient, error) {
		conn, err := dial(ctx, server.addr)
		if err != nil {
			return nil, err
		}
		stream, err := gamesv1.NewMatchServiceClient(conn).WatchMatch(ctx, &gamesv1.WatchMatchRequest{MatchId: id})
		if err == nil {
			_, err = stream.Recv()
		}
		return stream, err
	})
	if err != nil {
		return err
	}
	for _, stream := range streams {
		go func() {
			for err := error(nil); err == nil; {
				_, err = stream.Recv()
			}
		}()
	}

	var quiet, watched samples
	err = b.alternate(
		func(d time.Duration) error { return quiet.collect(quietTurn, d, moveInterval) },
		func(d time.Duration) error { return watched.collect(watchedTurn, d, moveInterval) })
	if err != nil {
		return err
	}
	times := float64(watched.median()) / float64(quiet.median())
	b.addRow("median move with 1,000 watchers", "%v, %.2f times %v", watched.median(), times, quiet.median())
	return nil
}

func (b *bench) thinking(ctx context.Context) error {
	server, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	_, turn, err := startDuel(ctx, server.addr, 2*int(b.duration/moveInterval))
	if err != nil {
		return err
	}
	accounts, err := parallel(17, func(int) (account, error) { return register(ctx, server.addr) })
	if err != nil {
		return err
	}
	machine := machineTurn(accounts[0])

	var people, machines [2]samples
	measure := func(i int) error {
		return errors.Join(people[i].collect(turn, b.duration/2, moveInterval), machines[i].collect(machine, b.duration/2, moveInterval))
	}
	if err := measure(0); err != nil {
		return err
	}
	for _, a := range accounts[1:] {
		go analyzeUntilStopped(a)
	}
	if err := measure(1); err != nil {
		return err
	}
	b.addRow("median move beside 16 long analyses", "%v, against %v without", people[1].median(), people[0].median())
	b.addRow("  and a reply by `easy`", "%v, against %v without", machines[1].median(), machines[0].median())
	return nil
}

// machineTurn returns a step that starts a match and waits for the machine's move.
func machineTurn(a account) step {
	return func() error {
		created, err := a.CreateMatch(a.ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "easy", Seat: 2})
		if err == nil {
			_, err = a.GetMatch(a.ctx, &gamesv1.GetMatchRequest{MatchId: created.GetMatch().GetId(), WaitForTurn: true})
		}
		return err
	}
}

// analyzeUntilStopped ends with the server.
func analyzeUntilStopped(a account) {
	created, err := a.CreateMatch(a.ctx, diamantes(12, "me"))
	for err == nil {
		req := &gamesv1.AnalyzeRequest{MatchId: created.GetMatch().GetId(), Time: durationpb.New(10 * time.Second)}
		_, err = gamesv1.NewAnalysisServiceClient(a.conn).Analyze(a.ctx, req)
	}
}
