package judge

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/retry"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// reportInterval is about the most work that a killed run loses, besides games under way.
	reportInterval = 200 * time.Millisecond
	// lastReportTimeout bounds the wait for a server that is away when a run ends early.
	lastReportTimeout = 4 * time.Second

	// limitDelay spares a server that replays each batch before its limit on storage refuses that.
	limitDelay = 3 * time.Second

	// These are within the API's limits.
	maxNoteBytes    = 3600
	maxSeatLogBytes = 30 << 10
)

// Judging returns what enters the run's programs in a contest.
func (r *Run) Judging(seed *int64) *gamesv1.Judging {
	judging := &gamesv1.Judging{Seed: seed, RunId: r.ID()}
	for _, e := range r.Entrants {
		program := &gamesv1.Program{Player: e.Player, Name: e.Name, Id: e.ID, Program: e.Source}
		if !e.CanPlay() {
			program.Fault = fault("build", e.Problem)
		}
		judging.Programs = append(judging.Programs, program)
	}
	return judging
}

func fault(kind string, note wording.Text) *gamesv1.Fault {
	return &gamesv1.Fault{Kind: kind, Note: wording.Cut(note.En, maxNoteBytes), NoteEs: wording.Cut(note.Es, maxNoteBytes)}
}

// A Contest is a judged contest, and how to play it.
type Contest struct {
	*gamesv1.Contest
	Schedule *gamesv1.GetScheduleResponse
	Service  gamesv1.ContestServiceClient

	Parallel int
	KeepLogs bool // store the programs' standard error with their moves

	// Progress is called now and then with the games that are left, and with why the server
	// takes no report, if it does not.
	Progress func(left int, delay error)
}

// Play plays what is left of a contest, and waits out any outage of the server. If it fails, or ctx
// ends, the games that it could not report wait for another call, and nobody loses by that.
func (r *Run) Play(ctx context.Context, c Contest) error {
	p := &contestPlay{Contest: c, run: r, queue: newQueue(c.Schedule.GetPairings())}
	if err := p.prepare(); err != nil {
		return err
	}
	tasks, playing := errgroup.WithContext(ctx)
	playing, stop := context.WithCancel(playing)
	defer stop()
	tasks.Go(func() error { return sandbox.OnCores(playing, c.Parallel, p.playGames) })
	tasks.Go(func() error {
		defer stop()
		return p.reportGames(playing)
	})
	err := cmp.Or(tasks.Wait(), ctx.Err())
	if !p.over {
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastReportTimeout)
		defer cancel()
		_ = p.reportFinished(last) // those games are played again
	}
	return err
}

// A contestPlay is one call of Play.
type contestPlay struct {
	Contest
	run   *Run
	queue *queue

	terms   referee.Terms
	deals   []referee.Deal
	players []referee.Player  // as in the schedule
	labels  map[string]string // by player

	over bool // as the server has said
}

// FindGame returns the rules of a game.
func FindGame(id string) (engine.Game, error) {
	games := catalog.Games()
	i := slices.IndexFunc(games, func(g engine.Game) bool { return g.Info().ID == id })
	if i < 0 {
		return nil, failure.Errorf(failure.NotAllowed, "this gamecli does not have the rules of %s: upgrade it", phrase.Quote(id))
	}
	return games[i], nil
}

func (p *contestPlay) prepare() error {
	game, err := FindGame(p.GetGame())
	if err != nil {
		return err
	}
	p.terms = referee.Terms{
		Game: game, Protocol: p.run.Protocol, MaxMoves: int(p.Schedule.GetMaxMoves()),
		Match: &gamesv1.Match{Game: p.GetGame(), Clock: p.GetClock(), Bank: p.GetBank(), ContestId: p.GetId()},
	}
	for _, d := range p.Schedule.GetDeals() {
		var deal referee.Deal
		if deal.Start, err = game.Parse(d.GetStart()); err != nil {
			return err
		}
		copy(deal.Seed[:], d.GetSeed())
		p.deals = append(p.deals, deal)
	}
	for _, name := range p.Schedule.GetEntrants() {
		p.players = append(p.players, p.run.player(name))
	}
	p.labels = map[string]string{}
	for _, e := range p.run.Entrants {
		p.labels[e.Player] = e.label()
	}
	return nil
}

// playGames is the work of one core.
func (p *contestPlay) playGames(ctx context.Context) error {
	for {
		j := p.queue.take(ctx)
		if j == nil {
			return nil
		}
		var players []referee.Player
		for _, entrant := range j.GetEntrants() {
			players = append(players, p.players[entrant])
		}
		id := newMatchID()
		switch game, err := p.terms.Play(j.ctx, id, p.deals[j.GetDeal()], players...); {
		case err == nil:
			p.queue.finish(j, p.judgedGame(j.GetNumber(), id, game, players))
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, context.Canceled): // one of its entrants has been withdrawn
			p.queue.finish(j, nil)
		default:
			return hostError(err)
		}
	}
}

// newMatchID returns a random id of the form that servers give.
func newMatchID() string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	var id [10]byte
	rand.Read(id[:])
	for i := range id {
		id[i] = alphabet[int(id[i])%len(alphabet)]
	}
	return string(id[:])
}

func (p *contestPlay) judgedGame(pairing int32, id string, game referee.Game, players []referee.Player) *gamesv1.JudgedGame {
	steps := game.Line.Steps()
	judged := &gamesv1.JudgedGame{Pairing: pairing, MatchId: id, TimedOut: game.TimedOut, Moves: make([]string, len(steps)), TurnMicroseconds: make([]int64, len(game.Turns))}
	for i, step := range steps {
		judged.Moves[i] = step.Move.String()
	}
	for i, turn := range game.Turns {
		judged.TurnMicroseconds[i] = turn.Time.Microseconds()
	}
	if game.Fault != nil {
		judged.Fault = fault(game.Fault.Kind, game.Fault.Note(p.labels[players[game.Line.Status().Seat-1].Name]))
	}
	if p.KeepLogs && slices.ContainsFunc(game.Turns, func(t referee.Turn) bool { return t.Log != "" }) {
		judged.TurnLogs = logsWithin(game.Turns, len(players), maxSeatLogBytes)
	}
	return judged
}

// logsWithin returns the turns' logs, cut so that no seat's pass a size. The last turns come first,
// since they show why a game was lost.
func logsWithin(turns []referee.Turn, seats, bytes int) []string {
	logs, used := make([]string, len(turns)), make([]int, seats)
	for i, turn := range slices.Backward(turns) {
		logs[i] = wording.Cut(turn.Log, bytes-used[i%seats])
		used[i%seats] += len(logs[i])
	}
	return logs
}

// reportGames tells the server of the finished games until the contest is over.
func (p *contestPlay) reportGames(ctx context.Context) error {
	ticker := time.NewTicker(reportInterval)
	defer ticker.Stop()
	for !p.over && !p.queue.isEmpty() {
		select {
		case <-ticker.C:
		case <-p.queue.allFinished:
		case <-ctx.Done():
			return nil
		}
		if err := p.reportFinished(ctx); err != nil && ctx.Err() == nil {
			return err
		}
		p.Progress(p.queue.unfinished(), nil)
	}
	return nil
}

// reportFinished reports all the games that can be.
func (p *contestPlay) reportFinished(ctx context.Context) error {
	for more := true; more && !p.over; {
		var b batch
		if b, more = p.queue.nextBatch(); len(b.games) == 0 {
			p.queue.reported(b, nil)
			return nil
		}
		var response *gamesv1.ReportGamesResponse
		err := retry.Do(ctx, p.retryReport, func() (err error) {
			response, err = p.Service.ReportGames(ctx, &gamesv1.ReportGamesRequest{ContestId: p.GetId(), Games: b.games})
			return err
		})
		if err != nil {
			return err
		}
		p.over = response.GetOver()
		p.queue.reported(b, response.GetWithdrawn())
	}
	return nil
}

// retryReport is the retry.Policy of a report. It shows why the contest waits.
func (p *contestPlay) retryReport(attempt int, err error) (time.Duration, bool) {
	delay, again := retry.ThroughOutages(attempt, err)
	if again {
		p.Progress(p.queue.unfinished(), err)
	}
	if status.Code(err) == codes.ResourceExhausted {
		delay = limitDelay
	}
	return delay, again
}
