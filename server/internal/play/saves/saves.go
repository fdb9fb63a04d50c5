// Package saves moves matches into and out of game records: it saves, loads
// and imports.
package saves

import (
	"errors"
	"io/fs"
	"log/slog"

	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/datfiles"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// A Service is safe for concurrent use.
type Service struct {
	Host   *host.Host
	Ledger *state.Ledger
	Games  games.List
	Dir    datfiles.Dir
	Logger *slog.Logger
}

// Save replaces the player's save of m's game, and returns the file's path below
// the data directory.
func (a *Service) Save(player string, m *match.Match) (string, error) {
	if err := m.RequireSavable(player); err != nil {
		return "", err
	}
	if a.Ledger.Failed() {
		return "", journal.ErrFailed
	}
	save := gamerecord.Of(m)
	save.Match, save.Sequence = m.ID, m.Sequence
	path := datfiles.SavePath(player, m.Setup.GetGame())
	if err := a.Dir.WriteSave(player, m.Setup.GetGame(), save.String()); err != nil {
		return "", a.storageError("write", path, err)
	}
	return path, nil
}

// Load goes on from the player's save: in the saved match if that still stands
// where the save says, and otherwise in a new one.
func (a *Service) Load(player, gameID, requestID string) (*match.Match, error) {
	game, err := a.Games.Find(gameID)
	if err != nil {
		return nil, err
	}
	save, err := a.read(player, game.Info().ID)
	if err != nil {
		return nil, err
	}
	// Whatever keeps the saved match from opening, the save is whole without it.
	if m, err := a.Host.Match(save.Match); err == nil && m.RequireSavable(player) == nil && isUnchanged(m, save) {
		return m, nil
	}
	return a.Host.Create(player, scopedRequestID("load "+game.Info().ID, requestID), func() (match.Plan, error) { return plan(player, save), nil })
}

func (a *Service) read(player, game string) (gamerecord.Record, error) {
	path := datfiles.SavePath(player, game)
	save, err := a.Dir.ReadSave(player, game, a.Games)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = refusal.NoSave.Because("you have no save of %s: save a match of it first", game)
	case errors.Is(err, refusal.InvalidRecord):
		err = refusal.InvalidRecord.Because("the save %s is damaged (%v): mend it, or save again to replace it", path, err)
	case err != nil:
		err = a.storageError("read", path, err)
	}
	return save, err
}

// isUnchanged reports whether m is at the save's sequence, with the same game in it:
// people may edit the file.
func isUnchanged(m *match.Match, save gamerecord.Record) bool {
	asPlanned := func(r gamerecord.Record) string {
		return gamerecord.Record{Seats: seatsFor("-", r), Line: r.Line, Reason: r.Reason}.String()
	}
	return m.Sequence == save.Sequence && asPlanned(gamerecord.Of(m)) == asPlanned(save)
}

// Import makes a new match from a record's text.
func (a *Service) Import(player, text, requestID string) (*match.Match, error) {
	return a.Host.Create(player, scopedRequestID("import", requestID), func() (match.Plan, error) {
		r, err := gamerecord.Parse([]byte(text), a.Games)
		return plan(player, r), err
	})
}

// scopedRequestID keeps a request id apart from the same one in a call of another kind.
func scopedRequestID(kind, requestID string) string {
	if requestID == "" {
		return ""
	}
	return kind + "\n" + requestID
}

// plan has a fresh seed, so that a copy tells nothing of the original's luck.
func plan(player string, r gamerecord.Record) match.Plan {
	return match.Plan{Line: r.Line, Seats: seatsFor(player, r), Seed: games.NewSeed(nil), Reason: r.Reason, Results: r.Results}
}

// seatsFor returns a record's seats with the player in all but the machines'.
func seatsFor(player string, r gamerecord.Record) []*stored.Seat {
	seats := make([]*stored.Seat, len(r.Seats))
	for i, seat := range r.Seats {
		if seats[i] = seat; seat.GetLevel() == "" {
			seats[i] = &stored.Seat{Player: player}
		}
	}
	return seats
}

// storageError logs a file's error in full, and gives the caller its cause without the
// server's own paths.
func (a *Service) storageError(verb, path string, err error) error {
	a.Logger.Error("cannot "+verb+" a save", "err", err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return refusal.StoreFailed.Because("the server cannot %s %s (%v): the match is as it was; try again once that is mended", verb, path, err)
}
