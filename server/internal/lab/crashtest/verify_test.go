package crashtest

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

// verifySaves runs before any retry, which would mend a torn save.
func (c *clients) verifySaves(ctx context.Context, s *testStore) error {
	for game, allowed := range c.saves {
		text, err := s.saveFiles.Read(ctx, saves.Key("ana", game))
		if err != nil && !errors.Is(err, store.ErrNoSave) {
			return err
		}
		if !slices.Contains(allowed, string(text)) || err == nil && len(text) == 0 {
			return fmt.Errorf("the save of %s is %q, want one of %q", game, text, allowed)
		}
	}
	return nil
}

// verify compares the store with what the clients were told, once no request is
// unanswered.
func (c *clients) verify(ctx context.Context, s *testStore) error {
	for _, name := range c.registered {
		if s.Players.ByToken(token(name)) == nil {
			return fmt.Errorf("%s is not registered", name)
		}
	}
	for _, acknowledged := range c.matches {
		m, err := s.host.Match(ctx, acknowledged.ID)
		if err != nil {
			return err
		}
		if describe(m) != describe(acknowledged) {
			return fmt.Errorf("a match is\n%s\nbut was acknowledged as\n%s", describe(m), describe(acknowledged))
		}
	}
	want := c.results()
	for _, key := range scores.Keys(names, gameList.IDs()) {
		var got tally
		for _, score := range s.Scores.Get(key) {
			got = tally{got.wins + score.Wins, got.losses + score.Losses, got.draws + score.Draws}
		}
		if got != want[key] {
			return fmt.Errorf("the scores of %v are %+v, but the finished matches make %+v", key, got, want[key])
		}
	}
	return nil
}

type tally struct{ wins, losses, draws int32 }

func (c *clients) results() map[scores.Key]tally {
	all := map[scores.Key]tally{}
	for _, m := range c.matches {
		for i, result := range m.Ended.GetResults() {
			key := scores.Key{Player: m.Seat(i + 1).GetPlayer(), Game: m.Setup.GetGame()}
			t := all[key]
			switch result {
			case stored.Result_RESULT_WIN:
				t.wins++
			case stored.Result_RESULT_LOSS:
				t.losses++
			default:
				t.draws++
			}
			all[key] = t
		}
	}
	return all
}

// verifyFiles looks at a store that has stopped cleanly.
func (c *clients) verifyFiles(ctx context.Context, fsys disk.FS) error {
	report, err := admin.Store{FS: fsys, Dir: dataDir, Games: gameList}.Check(ctx)
	if err != nil {
		return err
	}
	if len(report.Damage())+len(report.Notes) > 0 || report.Matches != len(c.matches) {
		return fmt.Errorf("check finds %+v, want %d matches", report, len(c.matches))
	}
	for key, want := range c.results() {
		text, err := disk.ReadFile(fsys, filepath.Join(dataDir, datadir.PlayersDir, key.Player, key.Game, "score.dat"), 1000)
		got := tally{draws: want.draws}
		for line := range strings.Lines(string(text)) {
			var role string
			var wins, losses int32
			if _, err := fmt.Sscan(line, &role, &wins, &losses); err == nil {
				got.wins, got.losses = got.wins+wins, got.losses+losses
			}
		}
		if got != want {
			return fmt.Errorf("score.dat of %v holds %q (%w), want %+v", key, text, err, want)
		}
	}
	return nil
}
