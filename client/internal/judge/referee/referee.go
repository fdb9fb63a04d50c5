// Package referee plays one game between programs and machines, by the engine's rules and in this
// process. No call, lock or sync lies between two moves.
package referee

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Player is a program, or else the machine of a level.
type Player struct {
	Name    string
	Program *sandbox.Program
	Level   engine.Level
}

// Terms are what the games of one competition share.
type Terms struct {
	Game     engine.Game
	Protocol protocol.Protocol
	// Match has what programs are told of every game: its game, its clock or bank, and any contest.
	Match *gamesv1.Match
	// MaxMoves is the length at which a game is cut short.
	MaxMoves int
}

// A Deal is how a game starts, and what chance does in it.
type Deal struct {
	Start engine.Position
	Seed  engine.Seed
}

// A Game is a game as far as it was played.
type Game struct {
	Line engine.Line
	// Turns has one for each move, and one more with a Fault.
	Turns []Turn
	// Fault, if it is not nil, loses the game for the program to move.
	Fault    *protocol.Fault
	TimedOut bool // the fault is a loss on time
}

// A Turn is what it took to choose a move.
type Turn struct {
	Time time.Duration
	Log  string // the program's standard error
}

// Play plays a game, which programs know by its id. Each is started on its first turn, and so pays
// for its start-up from its own clock in either seat. An error is never a program's doing: that
// game has no result, and can be played again.
func (t Terms) Play(ctx context.Context, id string, deal Deal, players ...Player) (Game, error) {
	r := &referee{Terms: t, id: id, seed: deal.Seed, began: time.Now(), game: Game{Line: engine.NewLine(t.Game, deal.Start)}}
	for _, player := range players {
		r.seats = append(r.seats, seat{Player: player, time: t.allowance()})
	}
	defer r.stopPrograms()
	for g := &r.game; !g.Line.Status().Over() && g.Line.Len() < t.MaxMoves && g.Fault == nil; {
		play, s := r.playProgram, &r.seats[g.Line.Status().Seat-1]
		if s.Program == nil {
			play = r.playMachine
		}
		if err := errors.Join(play(ctx, s), ctx.Err()); err != nil {
			return Game{}, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	return r.game, nil
}

// allowance returns the time that a program has for its first move.
func (t Terms) allowance() time.Duration {
	return t.Match.GetClock().AsDuration() + t.Match.GetBank().GetInitial().AsDuration()
}

// A referee is the state of one game.
type referee struct {
	Terms
	id    string
	seed  engine.Seed
	began time.Time
	seats []seat
	game  Game
	input []byte // the last that was sent
}

func (r *referee) chance() engine.Chance {
	return engine.Chance{Rand: r.seed.Move(r.game.Line.Len() + 1)}
}

func (r *referee) playMachine(ctx context.Context, s *seat) error {
	g, began := &r.game, time.Now()
	move, err := r.Game.Machine(s.Level)(g.Line, r.seed.Machine(g.Line.Len()+1), ctx.Err)
	if err == nil {
		g.Turns = append(g.Turns, Turn{Time: time.Since(began)})
		g.Line, err = g.Line.Play(move, r.chance())
	}
	return err
}
