package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	bystanderPairs = 8
	bystanderClock = time.Second

	// maxRecovery is how long bystanders wait for a server that is still busy after its load.
	maxRecovery = 30 * time.Second
)

// bystanders are pairs of players who have done nothing wrong: they have a clock of one
// second, and answer in a tenth of it.
type bystanders struct {
	loadOver atomic.Bool
	lost     atomic.Int64 // matches, on time
	errors   errorCounts

	mu    sync.Mutex
	moves samples // from the send to the answer, whatever that was
}

// withBystanders runs a load while bystanders play, and adds the rows that say how they
// and the server fared.
func (b *bench) withBystanders(ctx context.Context, server *process, name string, load func() error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	request := diamantes(12, "anyone")
	request.Clock = durationpb.New(bystanderClock)
	players, err := parallel(2*bystanderPairs, func(int) (*player, error) { return newPlayer(ctx, server.addr, request) })
	if err != nil {
		return err
	}
	var by bystanders
	var playing sync.WaitGroup
	for pair := range slices.Chunk(players, 2) {
		playing.Go(func() { by.play(ctx, pair[0], pair[1]) })
		time.Sleep(moveInterval / bystanderPairs) // so that they do not all move at once
	}
	time.Sleep(2 * moveInterval)
	err = load()
	by.loadOver.Store(true)
	defer time.AfterFunc(maxRecovery, cancel).Stop()
	playing.Wait()

	b.addRow(name, "%d matches lost on time", by.lost.Load())
	b.addRow("  slowest move", "%v, of %d", by.moves.slowest(), len(by.moves))
	b.addRow("  errors that bystanders got", "%v", &by.errors)
	b.addRow("  peak resident memory", "%s", server.peakResident())
	return err
}

// play goes on until a move made after the load is accepted, since until then the pair
// may still lose a match to it.
func (by *bystanders) play(ctx context.Context, host, guest *player) {
	ctx, recovered := context.WithCancel(ctx)
	defer recovered()
	for _, p := range []*player{host, guest} {
		context.AfterFunc(ctx, func() { _ = p.conn.Close() })
	}
	for ctx.Err() == nil {
		if err := by.playMatch(host, guest, recovered); err != nil && ctx.Err() == nil {
			by.errors.add(err)
			time.Sleep(moveInterval)
		}
	}
}

func (by *bystanders) playMatch(host, guest *player, recovered func()) error {
	if err := host.begin(); err != nil {
		return err
	}
	if _, err := guest.JoinMatch(guest.ctx, &gamesv1.JoinMatchRequest{MatchId: host.id}); err != nil {
		return err
	}
	// Each has a goroutine, so that a slow answer to one does not use up the other's time.
	var hostErr error
	var hosting sync.WaitGroup
	hosting.Go(func() { hostErr = by.playSeat(host, recovered) })
	err := guest.attach(host.id)
	if err == nil {
		err = by.playSeat(guest, recovered)
	}
	hosting.Wait()
	if timedOut(host.outcome) || timedOut(guest.outcome) {
		by.lost.Add(1)
	}
	return errors.Join(hostErr, err)
}

// playSeat returns when the stream ends, or when it has called recovered.
func (by *bystanders) playSeat(p *player, recovered func()) error {
	var sent time.Time // of the move that has no answer yet
	var afterLoad bool
	for {
		if p.yourTurn && sent.IsZero() {
			time.Sleep(moveInterval)
			sent, afterLoad = time.Now(), by.loadOver.Load()
			_ = p.sendMove() // if the stream has ended, receive says why
		}
		resp, err := p.receive()
		if !sent.IsZero() && resp.GetEvent() == nil {
			by.mu.Lock()
			by.moves = append(by.moves, time.Since(sent))
			by.mu.Unlock()
			sent = time.Time{}
		}
		switch {
		case afterLoad && resp.GetAccepted() != nil:
			recovered()
			return nil
		case errors.Is(err, io.EOF):
			return nil
		case resp.GetRefused() == nil && err != nil:
			return err
		case err != nil && p.outcome == nil: // a move after a loss on time is refused rightly
			by.errors.add(err)
		}
	}
}

func timedOut(o *gamesv1.Outcome) bool {
	return o.GetReason() == gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT
}
