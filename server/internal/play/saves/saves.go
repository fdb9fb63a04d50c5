// Package saves moves matches into and out of game records: it saves, loads and
// imports.
package saves

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"

	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Service saves, loads and imports matches. It is safe for concurrent use.
type Service struct {
	Host   *host.Host
	Log    store.Log
	Saves  store.Saves
	Games  games.List
	Logger *slog.Logger
}

// Key returns the key of a player's save of a game.
func Key(player, game string) store.SaveKey {
	return store.SaveKey{Player: players.Canonical(player), Game: game}
}

// Save replaces the player's save of m's game, and returns where it is kept.
func (s *Service) Save(ctx context.Context, player string, m *match.Match) (location string, err error) {
	if err := m.RequireSavable(player); err != nil {
		return "", err
	}
	if writable, _ := s.Log.Writable(); !writable {
		return "", store.ErrFailed
	}
	save, key := gamerecord.Of(m), Key(player, m.Setup.GetGame())
	save.Match, save.Sequence = m.ID, m.Sequence
	if err := s.Saves.Write(ctx, key, []byte(save.String())); err != nil {
		return "", s.storageError(ctx, "write", key, err)
	}
	return s.Saves.Location(key), nil
}

// Load continues from the player's save: in the saved match if that has not changed
// since, and otherwise in a new one.
func (s *Service) Load(ctx context.Context, player, gameID, requestID string) (*match.Match, error) {
	game, err := s.Games.Find(gameID)
	if err != nil {
		return nil, err
	}
	key := Key(player, game.Info().ID)
	save, err := Read(ctx, s.Saves, s.Games, key)
	switch {
	case errors.Is(err, store.ErrNoSave):
		return nil, refusal.NoSave.Because("you have no save of %s: save a match of it first", key.Game)
	case errors.Is(err, refusal.InvalidRecord):
		return nil, refusal.InvalidRecord.Because("the save %s is damaged (%v): mend it, or save again to replace it", s.Saves.Location(key), err)
	case err != nil:
		return nil, s.storageError(ctx, "read", key, err)
	}
	// The save holds the whole game, so it loads even if its match does not open.
	if m, err := s.Host.Match(ctx, save.Match); err == nil && m.RequireSavable(player) == nil && isUnchanged(m, save) {
		return m, nil
	}
	return s.Host.Create(ctx, player, scopedRequestID("load "+key.Game, requestID), func() (match.Plan, error) { return plan(player, save), nil })
}

// Read reads a save and replays it. Whatever is wrong with its contents is a
// refusal.InvalidRecord.
func Read(ctx context.Context, saves store.Saves, list games.List, key store.SaveKey) (save gamerecord.Record, err error) {
	data, err := saves.Read(ctx, key)
	if err == nil {
		save, err = gamerecord.Parse(data, list)
	}
	switch {
	case errors.Is(err, store.ErrSaveTooLarge), errors.Is(err, gamerecord.ErrTooLarge):
		err = refusal.InvalidRecord.Because("%v", gamerecord.ErrTooLarge)
	case err == nil && save.Line.Game().Info().ID != key.Game:
		err = refusal.InvalidRecord.Because("it holds a game of %s", save.Line.Game().Info().ID)
	}
	return save, err
}

// isUnchanged reports whether m is at the save's sequence, with the same moves in it:
// people may edit a save.
func isUnchanged(m *match.Match, save gamerecord.Record) bool {
	withoutNames := func(r gamerecord.Record) string {
		return gamerecord.Record{Seats: seatsFor("-", r), Line: r.Line, Reason: r.Reason}.String()
	}
	return m.Sequence == save.Sequence && withoutNames(gamerecord.Of(m)) == withoutNames(save)
}

// Import makes a new match from the text of a game record.
func (s *Service) Import(ctx context.Context, player, text, requestID string) (*match.Match, error) {
	return s.Host.Create(ctx, player, scopedRequestID("import", requestID), func() (match.Plan, error) {
		r, err := gamerecord.Parse([]byte(text), s.Games)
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

// plan returns a copy of a recorded game. Its seed is new, so that playing the copy
// reveals nothing of what chance will do in the original.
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

// storageError logs an error of s.Saves in full, and gives the caller its cause
// without the server's own paths.
func (s *Service) storageError(ctx context.Context, verb string, key store.SaveKey, err error) error {
	if errors.Is(err, context.Cause(ctx)) {
		return err
	}
	s.Logger.Error("cannot "+verb+" a save", "err", err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return refusal.StoreFailed.Because("the server cannot %s %s (%v): the match is as it was; try again once that is mended", verb, s.Saves.Location(key), err)
}
