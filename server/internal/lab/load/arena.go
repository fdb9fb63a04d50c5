package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// meanThought is how long an arena's entrant takes for a move, or over a result. People are several times slower.
const meanThought = 500 * time.Millisecond

// An evening is an arena whose entrants all play, and all watch its standings.
type evening struct {
	audience

	mu    sync.Mutex
	moves samples // from the send to the acknowledgement
	games int     // counted for each seat
}

func (b *bench) arena(ctx context.Context) error {
	var idle, inGRPC, inJSON evening
	for _, run := range []func() error{
		func() error { return b.holdEvening(ctx, &idle, 2, nil) },
		func() error { return b.holdEvening(ctx, &inGRPC, largestContest, inGRPC.watchInGRPC) },
		func() error { return b.holdEvening(ctx, &inJSON, largestContest, inJSON.inJSON(true)) },
	} {
		if err := run(); err != nil {
			return err
		}
	}
	report := func(name string, e *evening) {
		times := float64(e.moves.median()) / float64(idle.moves.median())
		b.addRow("median move in an arena of 200 who watch it in "+name, "%v, %.2f times %v", e.moves.median(), times, idle.moves.median())
		b.addRow("  slowest move", "%v, of %d in %d games, with %d updates read", e.moves.slowest(), len(e.moves), e.games/2, e.messages.Load())
	}
	report("gRPC", &inGRPC)
	report("JSON", &inJSON)
	return nil
}

// holdEvening runs an arena on a new server. Nobody watches it if watch is nil.
func (b *bench) holdEvening(ctx context.Context, e *evening, people int, watch contestWatcher) error {
	server, err := b.startUnlimited(ctx, "")
	if err != nil {
		return err
	}
	defer server.stop()
	running, stop := context.WithCancel(ctx)
	defer stop()
	entrants, err := parallel(people, func(int) (*player, error) { return newPlayer(running, server.addr, nil) })
	if err != nil {
		return err
	}
	organiser := entrants[0]
	contests := gamesv1.NewContestServiceClient(organiser.conn)
	created, err := contests.CreateContest(organiser.ctx, &gamesv1.CreateContestRequest{Game: "diamantes", Options: diamantes(6, "").GetOptions(), Arena: durationpb.New(time.Hour)})
	if err != nil {
		return err
	}
	e.contestID = created.GetContest().GetId()
	if _, err := contests.StartContest(organiser.ctx, &gamesv1.StartContestRequest{ContestId: e.contestID}); err != nil {
		return err
	}
	defer time.AfterFunc(8*b.duration, stop).Stop()
	var all errgroup.Group
	untilStopped := func(do func() error) {
		all.Go(func() error {
			if err := do(); running.Err() == nil {
				return fmt.Errorf("an entrant stopped: %w", err)
			}
			return nil
		})
	}
	for _, p := range entrants {
		untilStopped(func() error { return e.attend(p) })
		if watch != nil {
			untilStopped(func() error { return watch(running, server.addr, p.token) })
		}
	}
	return all.Wait()
}

// attend joins, and then plays each game and acknowledges its result, until a call fails.
func (e *evening) attend(p *player) error {
	contests := gamesv1.NewContestServiceClient(p.conn)
	news, err := gamesv1.NewNotificationServiceClient(p.conn).WatchNotifications(p.ctx, &gamesv1.WatchNotificationsRequest{})
	if err == nil {
		_, err = contests.JoinContest(p.ctx, &gamesv1.JoinContestRequest{ContestId: e.contestID, AcknowledgesResults: true})
	}
	for err == nil {
		var n *gamesv1.WatchNotificationsResponse
		if n, err = news.Recv(); n.GetKind() != gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED {
			continue
		}
		if err = e.play(p, n.GetMatch().GetId()); err == nil {
			think()
			_, err = contests.AcknowledgeResult(p.ctx, &gamesv1.AcknowledgeResultRequest{ContestId: e.contestID, MatchId: p.id})
		}
	}
	return err
}

func (e *evening) play(p *player, id string) error {
	err := p.attach(id)
	for err == nil && p.outcome == nil {
		if !p.yourTurn {
			_, err = p.receive()
			continue
		}
		think()
		began := time.Now()
		err = p.move()
		took := time.Since(began)
		e.mu.Lock()
		e.moves = append(e.moves, took)
		e.mu.Unlock()
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.games++
	return err
}

func think() { time.Sleep(rand.N(2 * meanThought)) }
