package ratings

import (
	"math"
	"slices"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/glicko"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A ledger holds the rated matches of one game. Its parts refer to each other by index,
// so that a scan of all players is quick, and the results cost the collector nothing.
type ledger struct {
	players []player
	levels  []string // the machines that have played
	// results has one for each player in each match, in the order of the log and then of
	// the seats. None changes once it is added, so a copy of the slice needs no lock.
	results []result

	indexOf       map[string]int32 // into players, by ID
	firstResultOf map[match.ID]int32
}

type player struct {
	id     string
	rating glicko.Rating // after the last match
	// firstOpponents are the first different ones that moved the rating, as in result.opponent,
	// and then noOpponent. The rating is provisional until it is full.
	firstOpponents [minOpponents]int32
	matches        int32
	bestPoints     int32
	lastTime       int64 // the latest at which a match ended, in Unix milliseconds
	lastResult     int32
	bestResult     int32 // the first with bestPoints
}

// A result is one player's side of one match.
type result struct {
	match       match.ID
	time        int64   // in Unix milliseconds
	rating      float64 // after the match
	points      int32
	player      int32
	opponent    int32 // an index into players, or the complement of one into levels; 0 in a game for one
	previous    int32 // the player's result before this one, or noResult
	outcome     stored.Result
	provisional bool // after the match
}

const (
	noResult     = -1
	noOpponent   = math.MinInt32
	minOpponents = 3
)

// newLedger returns an empty ledger with room for so many players and results.
func newLedger(players, results int) *ledger {
	return &ledger{
		players: make([]player, 0, players), indexOf: make(map[string]int32, players),
		results: make([]result, 0, results), firstResultOf: make(map[match.ID]int32, results/2),
	}
}

// count rates a match that ended at the given time, and adds its results.
func (l *ledger) count(id match.ID, end int64, ended *stored.Ended) {
	seats := ended.GetSetup().GetSeats()
	var before [2]glicko.Rating
	var indexes [2]int32
	for i, seat := range seats {
		before[i], indexes[i] = l.standingOf(seat, end).Rating, l.enter(seat)
	}
	for i, seat := range seats {
		if seat.GetLevel() != "" {
			continue
		}
		r := result{match: id, time: end, player: indexes[i], outcome: ended.GetResults()[i], points: match.PointsWon(ended, i)}
		if len(seats) == 2 {
			p, other := &l.players[r.player], 1-i
			p.rating = before[i].AfterMatch(before[other], match.Score(r.outcome))
			if p.rating.Value > before[i].Value && slices.Contains(ended.GetUnmovedSeats(), int32(other+1)) {
				p.rating = before[i] // nothing is gained from someone who never moved
			} else {
				p.meet(indexes[other])
			}
			r.rating, r.provisional, r.opponent = p.rating.Value, p.provisional(p.rating), indexes[other]
		}
		l.addResult(r)
	}
}

// enter returns the index of whoever sits in a seat, as in result.opponent, and adds
// them if they are new.
func (l *ledger) enter(seat *stored.Seat) int32 {
	if level := seat.GetLevel(); level != "" {
		if !slices.Contains(l.levels, level) {
			l.levels = append(l.levels, level)
		}
		return ^int32(slices.Index(l.levels, level))
	}
	if i, known := l.indexOf[seat.GetPlayer()]; known {
		return i
	}
	return l.addPlayer(player{id: seat.GetPlayer(), firstOpponents: [...]int32{noOpponent, noOpponent, noOpponent}})
}

func (l *ledger) addPlayer(p player) int32 {
	i := int32(len(l.players))
	p.lastResult = noResult
	l.players, l.indexOf[p.id] = append(l.players, p), i
	return i
}

func (l *ledger) addResult(r result) {
	i, p := int32(len(l.results)), &l.players[r.player]
	if i == 0 || l.results[i-1].match != r.match {
		l.firstResultOf[r.match] = i
	}
	if p.matches == 0 || r.points > p.bestPoints {
		p.bestPoints, p.bestResult = r.points, i
	}
	p.matches++
	p.lastTime = max(p.lastTime, r.time) // so that a clock that is set back counts no time twice
	r.previous, p.lastResult = p.lastResult, i
	l.results = append(l.results, r)
}

// standingOf returns where whoever sits in a seat stands, at the given time.
func (l *ledger) standingOf(seat *stored.Seat, now int64) Standing {
	if seat.GetLevel() != "" {
		return Standing{Rating: glicko.Fixed(float64(seat.GetRating()))}
	}
	if i, known := l.indexOf[seat.GetPlayer()]; known {
		return l.players[i].standingAt(now)
	}
	return Standing{Rating: glicko.Initial(), Provisional: true}
}

func (l *ledger) ratingLeftBy(r result) SeatRating {
	left := SeatRating{Value: r.rating, Provisional: r.provisional, Changed: true, Before: glicko.Initial().Value}
	if r.previous != noResult {
		left.Before = l.results[r.previous].rating
	}
	return left
}

func (p *player) standingAt(now int64) Standing {
	s := Standing{Rating: p.rating, Matches: p.matches, BestPoints: p.bestPoints}
	if s.HasRating() {
		s.Rating = s.Rating.AfterIdle(time.Duration(now-p.lastTime) * time.Millisecond)
		s.Provisional = p.provisional(s.Rating)
	}
	return s
}

func (p *player) provisional(r glicko.Rating) bool {
	return r.Uncertain() || p.firstOpponents[minOpponents-1] == noOpponent
}

func (p *player) meet(opponent int32) {
	if i := slices.Index(p.firstOpponents[:], noOpponent); i >= 0 && !slices.Contains(p.firstOpponents[:], opponent) {
		p.firstOpponents[i] = opponent
	}
}
