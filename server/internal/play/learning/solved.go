package learning

import (
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

// Each finished match costs a read, so SolvedToday takes a few at a time, and in all no
// more than a page of a list may have.
const readAtOnce, mostRead = 10, 200

// SolvedToday reports whether the player has solved p since midnight UTC, in one of the
// matches that they finished last.
func (s Service) SolvedToday(ctx context.Context, player string, p puzzles.Puzzle) (bool, error) {
	midnight := time.Now().Truncate(24 * time.Hour).UnixMilli()
	query := listing.Query{Player: player, WithoutInvitations: true, Size: readAtOnce}
	for read := 0; read < mostRead; {
		page, summaries, err := s.Host.List(ctx, query)
		if err != nil {
			return false, err
		}
		for _, m := range summaries[len(page.Unfinished):] {
			if m.UpdateTime < midnight {
				return false, nil
			}
			if solves(m, player, p) {
				return true, nil
			}
		}
		if page.Next == "" {
			break
		}
		query.Token, read = page.Next, read+len(page.Finished)
	}
	return false, nil
}

// solves reports whether m is an attempt at p that the player has won.
func solves(m match.Summary, player string, p puzzles.Puzzle) bool {
	id, winner := m.Setup.GetPuzzle(), slices.Index(m.Ended.GetResults(), stored.Result_RESULT_WIN)+1
	return m.Setup.GetGame() == p.Game.Info().ID && id.GetLevel() == string(p.Level) && id.GetSeed() == p.Seed &&
		winner > 0 && m.Holds(player, winner)
}
