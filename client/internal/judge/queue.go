package judge

import (
	"context"
	"slices"
	"sync"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// A batch ends with the game that takes it past these, and is then within the API's limits.
	batchGames, batchBytes = 1000, 512 << 10
	// maxUnreportedBytes is how far play goes on past a slow game, or without the server.
	maxUnreportedBytes = 32 << 20
)

// A queue hands out a schedule's pairings to be played side by side, and gives their games back
// in the schedule's order. It is safe for concurrent use.
type queue struct {
	allFinished chan struct{} // closed once no pairing is left to play

	mu        sync.Mutex
	waiting   []*gamesv1.Pairing
	taken     []*job        // and not yet reported
	playing   int           // of the taken
	bytes     int           // of their games
	room      chan struct{} // closed and replaced after each report
	withdrawn []int32
}

// A job is a pairing that has been handed out.
type job struct {
	*gamesv1.Pairing
	ctx    context.Context // ends if the game is no longer needed
	cancel context.CancelFunc

	finished bool
	game     *gamesv1.JudgedGame // nil if it was not needed
	bytes    int
}

// A batch is the games of the first jobs.
type batch struct {
	games       []*gamesv1.JudgedGame
	jobs, bytes int
}

func newQueue(pairings []*gamesv1.Pairing) *queue {
	return &queue{waiting: pairings, allFinished: make(chan struct{}), room: make(chan struct{})}
}

// take returns the next job, or nil if there is none or ctx has ended.
func (q *queue) take(ctx context.Context) *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.bytes > maxUnreportedBytes && ctx.Err() == nil {
		room := q.room
		q.mu.Unlock()
		select {
		case <-room:
		case <-ctx.Done():
		}
		q.mu.Lock()
	}
	if len(q.waiting) == 0 || ctx.Err() != nil {
		return nil
	}
	j := &job{Pairing: q.waiting[0]}
	j.ctx, j.cancel = context.WithCancel(ctx)
	q.waiting, q.taken, q.playing = q.waiting[1:], append(q.taken, j), q.playing+1
	return j
}

func (q *queue) finish(j *job, game *gamesv1.JudgedGame) {
	j.cancel()
	bytes := proto.Size(game)
	q.mu.Lock()
	defer q.mu.Unlock()
	j.finished, j.game, j.bytes = true, game, bytes
	q.playing--
	q.bytes += bytes
	if q.playing+len(q.waiting) == 0 {
		close(q.allFinished)
	}
}

// nextBatch returns the first games, as far as all are finished, and whether more may be.
func (q *queue) nextBatch() (b batch, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, j := range q.taken {
		if full := len(b.games) == batchGames || b.bytes >= batchBytes; full || !j.finished {
			return b, full
		}
		b.jobs++
		b.bytes += j.bytes
		if j.game != nil {
			b.games = append(b.games, j.game)
		}
	}
	return b, false
}

// reported forgets a batch, and the pairings of the entrants that are now withdrawn.
func (q *queue) reported(b batch, withdrawn []int32) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.taken, q.bytes = slices.Delete(q.taken, 0, b.jobs), q.bytes-b.bytes
	close(q.room)
	q.room = make(chan struct{})
	if len(withdrawn) <= len(q.withdrawn) {
		return
	}
	q.withdrawn = withdrawn
	isDecided := func(p *gamesv1.Pairing) bool {
		return slices.ContainsFunc(p.GetEntrants(), func(e int32) bool { return slices.Contains(withdrawn, e) })
	}
	q.waiting = slices.DeleteFunc(q.waiting, isDecided)
	for _, j := range q.taken {
		if isDecided(j.Pairing) {
			j.cancel()
		}
	}
}

func (q *queue) unfinished() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.playing + len(q.waiting)
}

func (q *queue) isEmpty() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.taken)+len(q.waiting) == 0
}
