package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

// maxUncountedGames is how many later games may be played while one is still under way.
const maxUncountedGames = 256

// A gradePairing is one of the games that a grading plays on each deal.
type gradePairing struct {
	card        *scorecard // nil if a machine plays alone, for the entrants to be set against
	level, seat int        // from 0: an index into GradeOptions.Against, and the entrant's seat
	players     []string
}

// pairings returns a deal's games. Entrants take turns, so that the first games show how long all will take.
func pairings(seats int, against []string, cards []*scorecard) (list []gradePairing) {
	for level, machine := range against {
		if seats == 1 {
			list = append(list, gradePairing{level: level, players: []string{machine}})
			continue
		}
		for _, card := range cards {
			list = append(list, gradePairing{card, level, 0, []string{card.Player, machine}})
		}
		for _, card := range cards {
			list = append(list, gradePairing{card, level, 1, []string{machine, card.Player}})
		}
	}
	if seats == 1 {
		for _, card := range cards {
			list = append(list, gradePairing{card: card, players: []string{card.Player}})
		}
	}
	return slices.DeleteFunc(list, func(f gradePairing) bool { return f.card != nil && !f.card.CanPlay() })
}

// A gradedGame is a gradePairing on one deal.
type gradedGame struct {
	gradePairing
	deal   referee.Deal
	number int // the deal's, from 0

	referee.Game
	took time.Duration
	over chan struct{} // closed once Game is set, or is known not to be needed
}

func (g *gradedGame) hasOwnMove() bool { return g.Line.Len() > g.seat }

// A gradePlay plays a grading's games side by side, and counts them in the schedule's order.
type gradePlay struct {
	*dealer
	GradeOptions
	pairings            []gradePairing
	unplayed, uncounted chan *gradedGame
	meter               progressMeter
}

func (d *dealer) playGrading(ctx context.Context, g GradeOptions, cards []*scorecard) error {
	p := &gradePlay{
		dealer: d, GradeOptions: g, pairings: pairings(d.Game.Info().Seats, g.Against, cards),
		unplayed: make(chan *gradedGame), uncounted: make(chan *gradedGame, maxUncountedGames),
	}
	p.meter = progressMeter{report: g.Progress, total: g.Deals * len(p.pairings), parallel: g.Parallel, paces: map[*scorecard]pace{}}
	for _, pairing := range p.pairings {
		p.meter.expect(pairing.card, g.Deals)
	}
	tasks, playing := errgroup.WithContext(ctx)
	tasks.Go(func() error { return p.schedule(playing) })
	tasks.Go(func() error { return sandbox.OnCores(playing, g.Parallel, p.playGames) })
	tasks.Go(func() error { return p.countGames(playing) })
	err := tasks.Wait()
	return cmp.Or(ctx.Err(), err)
}

func (p *gradePlay) schedule(ctx context.Context) error {
	defer close(p.unplayed)
	defer close(p.uncounted)
	for number := range p.Deals {
		deal, err := p.deal(ctx, number)
		if err != nil {
			return err
		}
		for _, f := range p.pairings {
			game := &gradedGame{gradePairing: f, deal: deal, number: number, over: make(chan struct{})}
			for _, queue := range []chan *gradedGame{p.uncounted, p.unplayed} {
				select {
				case queue <- game:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
	}
	return nil
}

// playGames is the work of one core.
func (p *gradePlay) playGames(ctx context.Context) error {
	for {
		select {
		case game, ok := <-p.unplayed:
			if !ok {
				return nil
			}
			if err := p.playGame(ctx, game); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p *gradePlay) playGame(ctx context.Context, g *gradedGame) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	isNeeded := func() bool { return g.card == nil || g.card.playing.Err() == nil }
	if g.card != nil {
		defer context.AfterFunc(g.card.playing, cancel)()
	}
	began := time.Now()
	if isNeeded() {
		if g.Game, err = p.play(ctx, g.deal, g.players...); err != nil && isNeeded() {
			return err
		}
	}
	g.took = time.Since(began)
	p.meter.add(g.card, g.took)
	for i, log := range logsWithin(g.Turns, len(g.players), maxLossLogBytes) {
		g.Turns[i].Log = strings.Clone(log) // which lets go of the whole log
	}
	close(g.over)
	return nil
}

func (p *gradePlay) countGames(ctx context.Context) error {
	machinePoints := make([]int, len(p.Against)) // on the current deal of a game for one
	for g := range p.uncounted {
		select {
		case <-g.over:
		case <-ctx.Done():
			return ctx.Err()
		}
		switch {
		case g.card == nil:
			machinePoints[g.level] = g.Line.Status().Points[0]
		case g.card.playing.Err() != nil:
			// The game may have been played before that was known, but it does not count.
		case len(g.players) == 1:
			g.card.addGameForOne(g, machinePoints)
		default:
			g.card.addGameForTwo(g)
		}
	}
	return nil
}
