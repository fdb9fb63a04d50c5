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

// maxUncountedGames is how far a grading's play goes on past a slow game.
const maxUncountedGames = 256

// A fixture is one of the games that a grading plays on each deal.
type fixture struct {
	card        *scorecard // nil if a machine plays alone, for the entrants to be set against
	level, seat int        // from 0: an index into Grading.Against, and the entrant's seat
	players     []string
}

// fixtures returns a deal's games. Entrants take turns, so that the first games show how long all
// will take. So do seats, so that a program which fails in only one has no run of failures.
func fixtures(seats int, against []string, cards []*scorecard) (list []fixture) {
	for level, machine := range against {
		if seats == 1 {
			list = append(list, fixture{level: level, players: []string{machine}})
			continue
		}
		for _, card := range cards {
			list = append(list, fixture{card, level, 0, []string{card.Player, machine}})
		}
		for _, card := range cards {
			list = append(list, fixture{card, level, 1, []string{machine, card.Player}})
		}
	}
	if seats == 1 {
		for _, card := range cards {
			list = append(list, fixture{card: card, players: []string{card.Player}})
		}
	}
	return slices.DeleteFunc(list, func(f fixture) bool { return f.card != nil && !f.card.CanPlay() })
}

// A gradedGame is a fixture on one deal.
type gradedGame struct {
	fixture
	deal   referee.Deal
	number int // the deal's, from 0

	referee.Game
	over chan struct{} // closed once Game is set, or is known not to be needed
}

// A gradePlay plays a grading's games side by side, and counts them in the schedule's order.
type gradePlay struct {
	*dealer
	Grading
	fixtures            []fixture
	unplayed, uncounted chan *gradedGame
	meter               progressMeter
}

func (d *dealer) playGrading(ctx context.Context, g Grading, cards []*scorecard) error {
	p := &gradePlay{
		dealer: d, Grading: g, fixtures: fixtures(d.Game.Info().Seats, g.Against, cards),
		unplayed: make(chan *gradedGame), uncounted: make(chan *gradedGame, maxUncountedGames),
	}
	p.meter = progressMeter{report: g.Progress, total: g.Deals * len(p.fixtures), parallel: g.Parallel}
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
		for _, f := range p.fixtures {
			game := &gradedGame{fixture: f, deal: deal, number: number, over: make(chan struct{})}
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
	took := time.Since(began)
	if g.TimedOut || err != nil {
		took = 0 // an entrant may have few such games, so they say nothing of the rest
	}
	p.meter.add(took)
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
