package main

import (
	"context"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// recordedMatches is enough for their mean length to be near that of all matches.
const recordedMatches = 32

// traffic is what passed on a player's Play streams. The baselines imitate it.
type traffic struct {
	moves, sent int // sent is the bytes of the moves
	replies     []*gamesv1.PlayResponse
}

func recordTraffic(ctx context.Context, addr string, request *gamesv1.CreateMatchRequest) (t traffic, err error) {
	p, err := newPlayer(ctx, addr, request)
	p.traffic = &t
	for finished := 0; finished < recordedMatches && err == nil; {
		if err = p.move(); p.stream == nil {
			finished++
		}
	}
	return t, err
}

// requestSize returns the mean bytes of a move.
func (t traffic) requestSize() int { return t.sent / t.moves }

// replySize returns the mean bytes of a move's events and acknowledgement together.
func (t traffic) replySize() int {
	size := 0
	for _, reply := range t.replies {
		if reply.GetMatch() == nil {
			size += proto.Size(reply)
		}
	}
	return size / t.moves
}
