package crashtest

import (
	"log/slog"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/archive"
	"github.com/gamesd/gamesd/server/internal/datfiles"
	"github.com/gamesd/gamesd/server/internal/disk"
	"github.com/gamesd/gamesd/server/internal/games"
	"github.com/gamesd/gamesd/server/internal/host"
	"github.com/gamesd/gamesd/server/internal/ledger"
	"github.com/gamesd/gamesd/server/internal/players"
	"github.com/gamesd/gamesd/server/internal/scores"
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
	*ledger.Ledger
	host      *host.Host
	registrar *players.Registrar
	archive   *archive.Archive
	scribe    *datfiles.Scribe
}

func openStore(fsys disk.FS) (*store, error) {
	l, err := ledger.Open(ledger.Config{FS: fsys, DataDir: dataDir, Log: quiet, SegmentSize: segmentSize})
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
	s.archive = &archive.Archive{Host: s.host, Ledger: l, Games: gameList, Dir: files, Log: quiet}
	return s, nil
}

func (s *store) close() error {
	defer s.scribe.Stop()
	return s.Journal.Close()
}
