package judge

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
)

const (
	// defaultDeals is enough to tell strengths apart, as TestTheDefaultsPutPlayersInOrder shows.
	defaultDeals = 50
	maxDeals     = 10_000
	// defaultBudget keeps a program that uses its whole clock from holding up its class for days.
	defaultBudget = 30 * time.Minute
)

// GradeOptions are the terms on which entrants are graded.
type GradeOptions struct {
	Series
	Against []string // levels; none means random to hard
	// Deals is 0 for the game's default. An entrant whose games have then taken half an hour in
	// all plays no further deal.
	Deals int

	// Progress is called after each game, and its calls do not overlap. Left is an estimate of
	// the time that the rest will take, or 0 until there is one.
	Progress func(done, total int, left time.Duration)
}

// Validate returns what is wrong with the options, if anything.
func (g GradeOptions) Validate() error {
	if g.Deals < 0 || g.Deals > maxDeals {
		return failure.Errorf(failure.InvalidOption, "there cannot be %d deals: give from 1 to %d", g.Deals, maxDeals)
	}
	_, badSeries := new(Run).newDealer(g.Series)
	_, badLevels := sortedLevels(g.Against)
	return cmp.Or(badSeries, badLevels)
}

// Grades are the outcome of [Run.Grade].
type Grades struct {
	Match   *gamesv1.Match // has only the game, its options and its clock
	Against []string       // weakest first
	Deals   int
	Results []Grade // the programs in order, and then the levels
}

// A Grade is how one entrant did.
type Grade struct {
	Entrant         // of a level, only Player is set
	Grade   float64 // the mean of its shares, from 0 to 100, with one decimal
	Levels  []LevelResult
	Faults  int          // the games that it lost by one
	Note    wording.Text // its Problem, or the first fault of each kind
	Losses  []Loss       // the worst few in which it moved, worst first
}

// A LevelResult is how an entrant did against one machine. Its share of a game for two is 1 for a
// win and a half for a draw. In a game for one, it wins a deal by making more points there than the
// machine does, and its share is its part of the points that the two made.
type LevelResult struct {
	Level               string
	Share               float64 // the mean of its games', from 0 to 1
	Wins, Draws, Losses int
}

// A Loss is a game that an entrant lost.
type Loss struct {
	referee.Game
	Level      string // the opponent; "" in a game for one
	Deal, Seat int    // from 1
}

// Grade plays each of the run's programs and levels against machines, on the same deals. No
// entrant's grade depends on another entrant, or on how many games are played at once.
func (r *Run) Grade(ctx context.Context, g GradeOptions) (*Grades, error) {
	d, err := r.newDealer(g.Series)
	if err = cmp.Or(err, g.Validate()); err != nil {
		return nil, err
	}
	return d.grade(ctx, g)
}

func (d *dealer) grade(ctx context.Context, g GradeOptions) (_ *Grades, err error) {
	if g.Against, err = sortedLevels(g.Against); err != nil {
		return nil, err
	}
	budget := time.Duration(math.MaxInt64)
	if g.Deals == 0 {
		g.Deals, budget = cmp.Or(d.Game.Info().GradingDeals, defaultDeals), defaultBudget
	}
	g.Parallel = max(g.Parallel, 1)

	entrants := slices.Clone(d.run.Entrants)
	for _, level := range d.run.Levels {
		entrants = append(entrants, Entrant{Player: level})
	}
	var cards []*scorecard
	for _, e := range entrants {
		cards = append(cards, newScorecard(e, g.Against, g.Deals, d.Game.Info().Seats, budget))
	}
	if err := d.playGrading(ctx, g, cards); err != nil {
		return nil, err
	}
	start, err := d.Game.New(d.options, d.seed.Deal())
	if err != nil {
		return nil, err
	}
	grades := &Grades{Match: proto.CloneOf(d.Match), Against: g.Against, Deals: g.Deals}
	grades.Match.Options = boards.Options(start.Options())
	for _, card := range cards {
		grades.Results = append(grades.Results, card.grade())
	}
	return grades, nil
}

// sortedLevels returns the levels that [GradeOptions.Against] names, weakest first.
func sortedLevels(names []string) ([]string, error) {
	var levels []string
	known := levelNames()
	if len(names) == 0 {
		return known[:slices.Index(known, string(engine.Hard))+1], nil
	}
	for _, name := range names {
		level := strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(known, level) {
			return nil, failure.Errorf(gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_LEVEL,
				"there is no level %s: choose among %s", phrase.Quote(name), strings.Join(known, ", "))
		}
		if slices.Contains(levels, level) {
			return nil, failure.Errorf(failure.InvalidRequest, "the level %s is named twice: give each once", level)
		}
		levels = append(levels, level)
	}
	return slices.DeleteFunc(known, func(level string) bool { return !slices.Contains(levels, level) }), nil
}
