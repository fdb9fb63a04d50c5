package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sequential"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
)

const (
	// DefaultMaxGames is nearly always enough for a verdict, whatever the difference.
	DefaultMaxGames = 20_000

	// A comparison ends after so many repeated pairs in a row, or so many losses by a program that has never moved.
	maxRepeatsInARow, maxSilentLosses = 50, 3
)

// CompareOptions are the terms on which two entrants are compared.
type CompareOptions struct {
	Series
	First, Second string // each a program's Player, or a level
	MaxGames      int    // 0 means the default

	// Progress is called as games are counted, and its calls do not overlap.
	Progress func(Comparison)
}

// A Comparison says which of two entrants is stronger, by the games so far. In a game for one, both
// play a deal with the same luck. That counts as one game, which more points win.
type Comparison struct {
	Verdict string // first, second, even or unsure
	Games   int
	// Elo is the first's strength less the second's, and lies within the interval. All are finite.
	Elo, EloLow, EloHigh float64
	Wins, Draws, Losses  int // the first's
	// Repeats is how many games only repeated earlier ones, and are not among the Games.
	Repeats int
	// Exhausted says that it ended unsure because no new games could be had.
	Exhausted bool

	// These are of the first entrant and the second, as in a [Grade].
	Faults [2]int
	Notes  [2]wording.Text
}

// Compare plays pairs of games until it has a verdict, or no more may be played. It counts them in
// the order of their deals, so the number of cores changes nothing. With an error, ctx's too, it
// returns the comparison so far, which is unsure.
func (r *Run) Compare(ctx context.Context, c CompareOptions) (Comparison, error) {
	c.MaxGames = cmp.Or(c.MaxGames, DefaultMaxGames)
	p := &comparisonPlay{CompareOptions: c, early: map[int]pair{}, seen: map[[sha256.Size]byte]bool{}}
	p.summarize()
	err := p.prepare(r)
	if err == nil && p.hasRoom() {
		err = sandbox.Each(ctx, c.Parallel, math.MaxInt, p.playAndCount)
	}
	if p.end != nil { // the games under way were stopped, and their errors do not matter
		err = p.end
	}
	if errors.Is(err, errEnoughGames) {
		err = nil
	}
	return p.result, err
}

var errEnoughGames = errors.New("the comparison needs no more games")

// A comparisonPlay is one call of Compare.
type comparisonPlay struct {
	CompareOptions
	dealer *dealer
	sides  [2]side

	mu            sync.Mutex
	next          int          // the deal to count
	early         map[int]pair // by deal, until those before them are counted
	seen          map[[sha256.Size]byte]bool
	repeatsInARow int
	test          sequential.Test
	result        Comparison
	end           error // why no more pairs are counted
}

// A side is one of the two entrants.
type side struct {
	entrant      *Entrant // nil for a level, which has no faults
	faults       faults
	moved        bool
	silentLosses int // before it first moved
}

func (p *comparisonPlay) prepare(r *Run) (err error) {
	for i, name := range []string{p.First, p.Second} {
		switch j := slices.IndexFunc(r.Entrants, func(e Entrant) bool { return e.Player == name }); {
		case j >= 0 && r.Entrants[j].CanPlay():
			p.sides[i].entrant = &r.Entrants[j]
		case j >= 0:
			p.result.Notes[i] = r.Entrants[j].Problem
			return failure.Errorf(failure.InvalidRequest, "%s cannot play: %s", name, headline(p.result.Notes[i]))
		case !slices.Contains(engine.Levels(), engine.Level(name)):
			return failure.Errorf(failure.InvalidRequest, "%s is neither a program nor a level", phrase.Quote(name))
		}
	}
	p.dealer, err = r.newDealer(p.Series)
	return err
}

// hasRoom tells whether one more pair is within MaxGames.
func (p *comparisonPlay) hasRoom() bool {
	return p.result.Games+p.dealer.Game.Info().Seats <= p.MaxGames
}

// playAndCount plays a deal, and counts the pairs whose turn has come. It returns why the
// comparison has ended, if it has.
func (p *comparisonPlay) playAndCount(ctx context.Context, deal int) error {
	played, err := p.dealer.playPair(ctx, deal, [2]string{p.First, p.Second})
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.early[deal] = played
	for p.end == nil && ctx.Err() == nil {
		next, ok := p.early[p.next]
		if !ok {
			break
		}
		delete(p.early, p.next)
		p.next++
		p.count(next)
		p.summarize()
		p.end = p.decide()
		p.Progress(p.result)
	}
	return p.end
}

func (p *comparisonPlay) count(played pair) {
	isRepeat := p.seen[played.digest]
	for _, game := range played.games {
		for i := range p.sides {
			p.sides[i].count(game.sides[i], isRepeat)
		}
	}
	if isRepeat {
		p.test.AddRepeat(played.score())
		p.result.Repeats += len(played.games)
		p.repeatsInARow++
		return
	}
	p.test.Add(played.score())
	p.seen[played.digest], p.repeatsInARow = true, 0
	for _, game := range played.games {
		p.result.Games++
		switch {
		case game.lead > 0:
			p.result.Wins++
		case game.lead < 0:
			p.result.Losses++
		default:
			p.result.Draws++
		}
	}
}

func (s *side) count(c participation, isRepeat bool) {
	if c.fault != nil && !isRepeat {
		s.faults.add(s.entrant, c.fault)
	}
	if s.moved = s.moved || c.moved; s.moved {
		s.silentLosses = 0
	} else if c.fault != nil {
		s.silentLosses++
	}
}

// summarize brings the result up to date, all but for a verdict.
func (p *comparisonPlay) summarize() {
	r := &p.result
	r.Verdict = sequential.Unsure
	r.Elo, r.EloLow, r.EloHigh = p.test.Elo()
	for i, s := range p.sides {
		r.Faults[i], r.Notes[i] = s.faults.count, s.faults.note
	}
}

// decide returns why the comparison ends here, or nil, and gives the result any verdict.
func (p *comparisonPlay) decide() error {
	r, verdict := &p.result, p.test.Verdict()
	for i, s := range p.sides {
		if s.silentLosses >= maxSilentLosses {
			return failure.Errorf(failure.InvalidRequest, "%s lost its first %d games without a move: %s", s.entrant.Player, maxSilentLosses, headline(r.Notes[i]))
		}
	}
	switch {
	case verdict == sequential.Even && r.Faults[0]+r.Faults[1] > r.Games/2:
		return failure.Errorf(failure.InvalidRequest, "most games ended in a fault, so they do not show that the two are even: %s %s", headline(r.Notes[0]), headline(r.Notes[1]))
	case verdict != sequential.Unsure:
		r.Verdict = verdict
	case p.repeatsInARow == maxRepeatsInARow:
		r.Exhausted = true
	case p.hasRoom():
		return nil
	}
	return errEnoughGames
}

// headline returns the first line of a note, for an error.
func headline(note wording.Text) string {
	line, _, _ := strings.Cut(note.En, "\n")
	return line
}
