package crashtest

import (
	"log/slog"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/play/saves"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/datfiles"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store/disk"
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
	*state.Ledger
	host        *host.Host
	registrar   *players.Registrar
	saves       *saves.Service
	scoreWriter *datfiles.Writer
}

func openStore(fsys disk.FS) (*testStore, error) {
	l, err := state.Open(state.Config{FS: fsys, DataDir: dataDir, Logger: quiet, SegmentSize: segmentSize})
	if err != nil {
		return nil, err
	}
	files := datfiles.Dir{FS: fsys, Path: dataDir}
	s := &testStore{
		Ledger:      l,
		host:        host.New(host.Config{Ledger: l, Games: gameList, Logger: quiet}),
		registrar:   &players.Registrar{Registry: l.Players, Journal: l.Journal, Logger: quiet},
		scoreWriter: datfiles.StartWriter(files, l.Scores, scores.Keys(names, gameList.IDs()), quiet),
	}
	s.saves = &saves.Service{Host: s.host, Ledger: l, Games: gameList, Dir: files, Logger: quiet}
	return s, nil
}

func (s *testStore) close() error {
	defer s.scoreWriter.Stop()
	return s.Journal.Close()
}
