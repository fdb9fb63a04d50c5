package contests

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A judgedMatch is the encoded record of a reported game, with the game's entry in the contest's record.
type judgedMatch struct {
	entry *stored.ReportedGame
	data  []byte
}

// Report stores the games that the organiser's judge has played: first their matches, and then the contest's record
// that makes them count. If that record is never stored, nothing refers to the matches, and a retry stores new ones.
func (s *Service) Report(ctx context.Context, id contest.ID, caller string, judged []contest.JudgedGame) (*contest.Contest, error) {
	return s.update(ctx, id, func(c *contest.Contest) (r *stored.Contest, err error) {
		var matches []judgedMatch
		size := 0
		keep := func(entry *stored.ReportedGame, record *stored.Match) error {
			data, err := proto.Marshal(record)
			matches, size = append(matches, judgedMatch{entry, data}), size+len(data)+host.RecordOverhead
			return err
		}
		_, err = s.config.Pool.Run(ctx, pool.LongTasks, func(yield engine.Yield) (err error) {
			r, err = c.Report(caller, judged, s.config.Games, s.config.Log.Now(), yield, keep)
			return err
		})
		if r == nil || err != nil {
			return nil, err
		}
		if err := s.config.AdmitStorage(caller, size+proto.Size(r)); err != nil {
			return nil, err
		}
		var storing errgroup.Group // side by side, so that they share the log's syncs
		for _, m := range matches {
			storing.Go(func() error { return s.storeMatch(ctx, m) })
		}
		return r, storing.Wait()
	})
}

// storeMatch stores a match under the id in its entry, which it changes if another match has that.
func (s *Service) storeMatch(ctx context.Context, m judgedMatch) error {
	for {
		if err := s.config.Log.Append(ctx, match.ID(m.entry.GetMatchId()).Key(), 0, m.data); !errors.Is(err, store.ErrConflict) {
			return err
		}
		m.entry.MatchId = uint64(match.RandomID())
	}
}
