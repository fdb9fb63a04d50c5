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

// A store is the server's parts that touch the disk, put together as it does.
type store struct {
	*state.Ledger
	host      *host.Host
	registrar *players.Registrar
	archive   *saves.Archive
	scribe    *datfiles.Scribe
}

func openStore(fsys disk.FS) (*store, error) {
	l, err := state.Open(state.Config{FS: fsys, DataDir: dataDir, Log: quiet, SegmentSize: segmentSize})
	if err != nil {
		return nil, err
	}
	files := datfiles.Dir{FS: fsys, Path: dataDir}
	s := &store{
		Ledger:    l,
		host:      host.New(host.Config{Ledger: l, Games: gameList, Log: quiet}),
		registrar: &players.Registrar{Roster: l.Players, Journal: l.Journal, Log: quiet},
		scribe:    datfiles.StartScribe(files, l.Scores, scores.Keys(names, gameList.IDs()), quiet),
	}
	s.archive = &saves.Archive{Host: s.host, Ledger: l, Games: gameList, Dir: files, Log: quiet}
	return s, nil
}

func (s *store) close() error {
	defer s.scribe.Stop()
	return s.Journal.Close()
}
