package main

import (
	"context"
	"fmt"
	"time"
)

const (
	newcomerCount   = 10
	newcomerTimeout = time.Second
)

// newcomers are players who each connect, register, start a match and make a move.
type newcomers struct {
	times  samples // of all those steps, for those who got through them
	errors errorCounts
}

// run lets them come one after another.
func (n *newcomers) run(ctx context.Context, addr string) {
	for range newcomerCount {
		ctx, leave := context.WithTimeout(ctx, newcomerTimeout)
		began := time.Now()
		p, err := newPlayer(ctx, addr, diamantes(8, "me"))
		if err == nil {
			err = p.move()
		}
		if err == nil {
			n.times = append(n.times, time.Since(began))
		}
		n.errors.add(err)
		leave()
	}
}

func (n *newcomers) String() string {
	moved := fmt.Sprintf("%d of %d made a move", len(n.times), newcomerCount)
	if len(n.times) > 0 {
		moved += fmt.Sprintf(", the slowest after %v", n.times.slowest())
	}
	return fmt.Sprintf("%s; errors: %v", moved, &n.errors)
}
