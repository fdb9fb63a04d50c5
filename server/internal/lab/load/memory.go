package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (b *bench) crowd(ctx context.Context) error {
	const matches, moves = 10_000, 20
	server, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	accounts, err := parallel(connections, func(int) (account, error) { return register(ctx, server.addr) })
	if err != nil {
		return err
	}
	_, err = parallel(matches, func(i int) (*player, error) {
		p := &player{account: accounts[i%connections], request: diamantes(8, "me")}
		for range moves {
			if err := p.move(); err != nil {
				return nil, err
			}
		}
		return p, nil
	})
	resident, residentErr := server.metric("process_resident_memory_bytes")
	streams, streamsErr := server.metric("gamesd_open_streams")
	b.addRow("resident with 10,000 live matches", "%.0f MB, with %.0f open streams", resident/1e6, streams)
	return errors.Join(err, residentErr, streamsErr)
}

// large compares two boards, one with nine times the cells of the other. What grew
// with moves times board would cost nine times as much for each move.
func (b *bench) large(ctx context.Context) error {
	server, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	small, smallErr := playAndWatch(ctx, server, 33)
	big, err := playAndWatch(ctx, server, 99)
	b.addRow("99×99 played out, memory a move", "%.0f bytes (33×33: %.0f)", big.heap, small.heap)
	b.addRow("  bytes a move to catch up", "%.0f (33×33: %.0f)", big.sent, small.sent)
	return errors.Join(smallErr, err)
}

type costPerMove struct{ heap, sent float64 }

func playAndWatch(ctx context.Context, server *process, size int32) (cost costPerMove, err error) {
	p, err := newPlayer(ctx, server.addr, diamantes(size, "me"))
	if err != nil {
		return cost, err
	}
	before, err := server.heap()
	if err != nil {
		return cost, err
	}
	// A finished match leaves memory, so it is measured when nearly over.
	var after float64
	for moves := 0; moves == 0 || p.stream != nil; moves++ {
		if err := p.move(); err != nil {
			return cost, err
		}
		if points := p.position.GetPoints(); after == 0 && points[0]+points[1] > size*size-10 {
			if after, err = server.heap(); err != nil {
				return cost, err
			}
		}
	}

	stream, err := p.WatchMatch(ctx, &gamesv1.WatchMatchRequest{MatchId: p.id, AfterSequence: new(int32)})
	sent := 0
	for err == nil {
		var message *gamesv1.WatchMatchResponse
		message, err = stream.Recv()
		sent += proto.Size(message)
	}
	if !errors.Is(err, io.EOF) {
		return cost, fmt.Errorf("watching: %w", err)
	}
	return costPerMove{(after - before) / float64(p.sequence), float64(sent) / float64(p.sequence)}, nil
}
