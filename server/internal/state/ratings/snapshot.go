package ratings

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/glicko"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Snapshot returns what Restore needs.
func (t *Table) Snapshot() (all []*stored.RatingsSnapshot) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	for game, l := range t.games {
		all = append(all, &stored.RatingsSnapshot{
			Game: game, Levels: l.levels,

			Players:      column(l.players, func(p *player) string { return p.id }),
			Ratings:      column(l.players, func(p *player) float64 { return p.rating.Value }),
			Deviations:   column(l.players, func(p *player) float64 { return p.rating.Deviation }),
			Volatilities: column(l.players, func(p *player) float64 { return p.rating.Volatility }),

			FirstOpponents: slices.Concat(column(l.players, func(p *player) []int32 { return p.firstOpponents[:] })...),

			Results: &stored.RatedResults{
				MatchIds:    column(l.results, func(r *result) uint64 { return uint64(r.match) }),
				Times:       column(l.results, func(r *result) int64 { return r.time }),
				Ratings:     column(l.results, func(r *result) float64 { return r.rating }),
				Points:      column(l.results, func(r *result) int32 { return r.points }),
				Players:     column(l.results, func(r *result) int32 { return r.player }),
				Opponents:   column(l.results, func(r *result) int32 { return r.opponent }),
				Outcomes:    column(l.results, func(r *result) stored.Result { return r.outcome }),
				Provisional: column(l.results, func(r *result) bool { return r.provisional }),
			},
		})
	}
	return all
}

func column[Row, Value any](rows []Row, value func(*Row) Value) []Value {
	values := make([]Value, len(rows))
	for i := range rows {
		values[i] = value(&rows[i])
	}
	return values
}

// Restore fills an empty table from a snapshot.
func (t *Table) Restore(all []*stored.RatingsSnapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range all {
		r := s.GetResults()
		l := newLedger(len(s.GetPlayers()), len(r.GetMatchIds()))
		l.levels = s.GetLevels()
		for i, id := range s.GetPlayers() {
			l.addPlayer(player{
				id: id, rating: glicko.Rating{Value: s.Ratings[i], Deviation: s.Deviations[i], Volatility: s.Volatilities[i]},
				firstOpponents: [minOpponents]int32(s.FirstOpponents[i*minOpponents:]),
			})
		}
		for i, id := range r.GetMatchIds() {
			l.addResult(result{
				match: match.ID(id), time: r.Times[i], rating: r.Ratings[i], points: r.Points[i],
				player: r.Players[i], opponent: r.Opponents[i], outcome: r.Outcomes[i], provisional: r.Provisional[i],
			})
		}
		t.set(s.GetGame(), l)
	}
}
