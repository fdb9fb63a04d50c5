package contests

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// writePages writes a page for each program of a judged contest, and returns how many that is.
// Readable has the ids of the matches whose moves the server shows.
func (g *group) writePages(
	ctx context.Context, c *client.Client, contest *gamesv1.Contest, matches []*gamesv1.ContestMatch, readable map[string]bool, to destination.Set,
) (int, error) {
	games := map[string][]report.Game{}
	for _, m := range matches {
		for i, seat := range m.GetSeats() {
			games[seat.GetPlayer()] = append(games[seat.GetPlayer()], report.Game{Match: m, Seat: i})
		}
	}
	var players []string
	var standings []*gamesv1.ContestStanding
	for _, standing := range contest.GetStandings() {
		if standing.GetPlayer() != "" {
			players, standings = append(players, standing.GetPlayer()), append(standings, standing)
		}
	}
	return to.WritePages(ctx, g.Out, players, func(ctx context.Context, i int) ([]byte, error) {
		return report.ContestPage(ctx, contest, standings[i], games[players[i]], to.Language, func(id string, count int) ([]*gamesv1.MatchPosition, error) {
			if !readable[id] {
				return nil, nil
			}
			return lastPositions(ctx, c, id, count)
		})
	})
}

// lastPositions returns at most so many positions from the end of a match.
func lastPositions(ctx context.Context, c *client.Client, matchID string, count int) (positions []*gamesv1.MatchPosition, err error) {
	for request := (&gamesv1.ListPositionsRequest{MatchId: matchID, PageSize: int32(count)}); ; {
		page, err := withinLimit(ctx, func() (*gamesv1.ListPositionsResponse, error) { return c.Learning.ListPositions(ctx, request) })
		if err != nil {
			return nil, err
		}
		if first := page.GetMoveCount() + 1 - int32(count); request.First < first {
			request.First = first
			continue
		}
		positions = append(positions, page.GetPositions()...)
		if request.First += int32(len(page.GetPositions())); request.First > page.GetMoveCount() || len(page.GetPositions()) == 0 {
			return positions, nil
		}
	}
}
