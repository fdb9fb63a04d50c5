package crashtest

import (
	"context"
	"log/slog"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	dataDir = "/srv/data"
	// A segment holds a handful of records, so rotations and checkpoints abound.
	segmentSize = 400
)

var (
	gameList = games.List(catalog.Games())
	names    = []string{"ana", "ben"}
	quiet    = slog.New(slog.DiscardHandler)
)

// A testStore is the server's parts that touch the disk, put together as it does.
type testStore struct {
	*state.State
	log         store.Log
	saveFiles   datadir.Saves
	host        *host.Host
	accounts    *accounts.Service
	saves       *saves.Service
	scoreWriter *scores.Writer
}

func openStore(ctx context.Context, fsys disk.FS) (*testStore, error) {
	st, log, err := state.Open(ctx, datadir.LogConfig{FS: fsys, DataDir: dataDir, Logger: quiet, SegmentSize: segmentSize}.Open, quiet)
	if err != nil {
		return nil, err
	}
	workers := pool.New(1)
	s := &testStore{
		State:     st,
		log:       log,
		saveFiles: datadir.Saves{FS: fsys, DataDir: dataDir},
		host: host.New(host.Config{
			Log: log, State: st, Games: gameList, Pool: workers, Clocks: clocks.Clocks{Log: log}, Logger: quiet,
			Storage: fixture.UnlimitedStorage{}, OnDamage: func() {},
		}),
		accounts: &accounts.Service{State: st, Log: log, Logger: quiet},
		scoreWriter: scores.StartWriter(scores.WriterConfig{
			FS: fsys, DataDir: dataDir, Table: st.Scores, Logger: quiet, Unverified: scores.Keys(names, gameList.IDs()),
		}),
	}
	s.saves = saves.New(saves.Config{Host: s.host, Pool: workers, Log: log, Saves: s.saveFiles, Players: st.Players, Games: gameList, Logger: quiet, AdmitStorage: fixture.UnlimitedStorage{}.AdmitStorage})
	st.Subscribe(s.scoreWriter.MatchChanged)
	return s, nil
}

func (s *testStore) close() error {
	defer s.scoreWriter.Stop()
	return s.log.Close()
}
