package main

import (
	"context"
	"errors"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (b *bench) openings(ctx context.Context) error {
	const people = 60
	server, err := b.startLimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	// They share a connection, so that a limit on those of one address plays no part.
	conn, err := dial(ctx, server.addr)
	if err != nil {
		return err
	}
	accounts, err := parallel(people+1, func(int) (account, error) { return registerOn(ctx, conn) })
	if err != nil {
		return err
	}
	var easy samples
	var lastBest time.Duration
	err = b.withBystanders(ctx, server, "beside 60 first moves against `best`", func() error {
		began := time.Now()
		ids, err := parallel(people, func(i int) (string, error) { return open(accounts[i], "best", int64(i)) })
		if err != nil {
			return err
		}
		answered := make(chan error, 1)
		go func() {
			_, err := parallel(people, func(i int) (any, error) { return nil, awaitTurn(accounts[i], ids[i]) })
			lastBest = time.Since(began)
			answered <- err
		}()
		for {
			wait, err := timeEasy(accounts[people])
			if err != nil {
				return errors.Join(err, <-answered)
			}
			easy = append(easy, wait)
			select {
			case err := <-answered:
				return err
			case <-time.After(moveInterval):
			}
		}
	})
	if err != nil {
		return err
	}
	b.addRow("  the wait for `easy`", "median %v, slowest %v, of %d", easy.median(), easy.slowest(), len(easy))
	b.addRow("  the last `best` answered after", "%v", lastBest.Round(time.Millisecond))
	return nil
}

// open starts a match against a machine, and makes the first move. The seed gives the
// machine the same work in every run.
func open(a account, level string, seed int64) (id string, err error) {
	created, err := a.CreateMatch(a.ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: level, Seed: &seed})
	if err != nil {
		return "", err
	}
	id = created.GetMatch().GetId()
	return id, a.moveIn(id, "1,1")
}

func awaitTurn(a account, id string) error {
	_, err := a.GetMatch(a.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true})
	return err
}

// timeEasy returns the time from the acknowledgement of a first move to easy's reply.
func timeEasy(a account) (time.Duration, error) {
	id, err := open(a, "easy", 0)
	if err != nil {
		return 0, err
	}
	began := time.Now()
	err = awaitTurn(a, id)
	wait := time.Since(began)
	return wait, errors.Join(err, a.abandon(id))
}
