package convert

import (
	"math"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state/ratings"
)

func (v Viewer) seatRatings(s match.Summary) []*gamesv1.SeatRating {
	if !s.Setup.GetRated() {
		return nil
	}
	return mapSlice(v.Ratings.OfSeats(s, v.Log.Now()), func(r ratings.SeatRating) *gamesv1.SeatRating {
		out := &gamesv1.SeatRating{Rating: int32(math.Round(r.Value)), Provisional: r.Provisional}
		if r.Changed { // between the rounded ratings, so that what is shown adds up
			out.Change = new(out.GetRating() - int32(math.Round(r.Before)))
		}
		return out
	})
}

// Leaders converts the rows of a leaderboard, with their players' present names.
func (v Viewer) Leaders(leaders []ratings.Leader) []*gamesv1.Leader {
	return mapSlice(leaders, func(l ratings.Leader) *gamesv1.Leader {
		return &gamesv1.Leader{
			Rank: l.Rank, Player: v.Players.Name(l.Player), Level: string(l.Level),
			Rating: l.Rating.Value, Deviation: l.Rating.Deviation, Provisional: l.Provisional,
			Matches: l.Matches, BestPoints: l.BestPoints,
		}
	})
}

// Ratings converts the games of a profile.
func Ratings(games []ratings.GameProfile) []*gamesv1.Rating { return mapSlice(games, rating) }

func rating(g ratings.GameProfile) *gamesv1.Rating {
	out := &gamesv1.Rating{
		Game:   g.Game,
		Rating: g.Rating.Value, Deviation: g.Rating.Deviation, Provisional: g.Provisional,
		Matches: g.Matches, BestPoints: g.BestPoints,
		Results: ratedTally(g.Results), AgainstYou: ratedTally(g.AgainstViewer),
		History: mapSlice(g.History, func(p ratings.Point) *gamesv1.RatingPoint {
			return &gamesv1.RatingPoint{Time: timestamp(p.Time), Rating: p.Rating}
		}),
	}
	for _, level := range engine.Levels() {
		if results, met := g.AgainstLevels[level]; met {
			out.AgainstLevels = append(out.AgainstLevels, &gamesv1.LevelTally{Level: string(level), Results: ratedTally(results)})
		}
	}
	return out
}

// ratedTally returns nil for a tally of no matches.
func ratedTally(t ratings.Tally) *gamesv1.Tally {
	if t == (ratings.Tally{}) {
		return nil
	}
	return &gamesv1.Tally{Wins: t.Wins, Draws: t.Draws, Losses: t.Losses}
}
