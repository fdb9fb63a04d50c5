// Package saves moves matches into and out of game records: it saves, loads, exports
// and imports.
package saves

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"golang.org/x/sync/semaphore"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// maxFileCalls bounds the reads and writes of saves under way, and so their descriptors.
const maxFileCalls = 8

// Config is what a Service needs.
type Config struct {
	Host    *host.Host
	Pool    *pool.Pool
	Log     store.Log
	Saves   store.Saves
	Players *players.Registry
	Games   games.List
	Logger  *slog.Logger
	// AdmitStorage may refuse a player's save of this size.
	AdmitStorage func(player string, bytes int) error
}

// A Service saves, loads, exports and imports matches. It is safe for concurrent use.
type Service struct {
	Config
	fileCalls *semaphore.Weighted
}

// New returns a service, once no deleted player has a save.
func New(c Config) *Service {
	s := &Service{c, semaphore.NewWeighted(maxFileCalls)}
	s.deleteLeftovers()
	return s
}

// Key returns the key of a player's save of a game.
func Key(player, game string) store.SaveKey {
	return store.SaveKey{Player: players.CanonicalID(player), Game: game}
}

// Save replaces the player's save of m's game, and returns where it is kept.
func (s *Service) Save(ctx context.Context, player string, m *match.Match) (location string, err error) {
	if err := m.RequireSavable(player); err != nil {
		return "", err
	}
	if writable, _ := s.Log.Writable(); !writable {
		return "", cmp.Or(s.Log.CatchUp(ctx), store.ErrFailed) // a shared log knows the cause
	}
	save, key := gamerecord.Of(m, s.Players.Name), Key(player, m.Setup.GetGame())
	save.Match, save.Sequence, save.Clock, save.BankLeft = m.ID, m.Sequence, match.ClockOf(m.Setup), m.BankLeft
	text, err := s.format(ctx, save)
	if err == nil {
		err = s.AdmitStorage(player, len(text))
	}
	if err != nil {
		return "", err
	}
	err = s.fileCall(ctx, func() error {
		// A deletion ends the call, perhaps when the write is done.
		return errors.Join(s.Saves.Write(ctx, key, []byte(text)), s.undoIfDeleted(context.WithoutCancel(ctx), player))
	})
	if err != nil {
		return "", s.storageError(ctx, "write", key, err)
	}
	return s.Saves.Location(key), nil
}

// IsSaved reports whether the player to move has a save of m as it stands. A save that cannot be read is none.
func (s *Service) IsSaved(ctx context.Context, m match.Summary) bool {
	player := match.Holder(m.Seat(m.SeatToMove))
	if m.RequireSavable(player) != nil {
		return false
	}
	save, err := s.read(ctx, Key(player, m.Setup.GetGame()))
	return err == nil && save.Match == m.ID && save.Sequence == m.Sequence
}

// Export returns a match as the text of a game record, with these of its turns.
func (s *Service) Export(ctx context.Context, m *match.Match, turns *stored.Turns) (string, error) {
	if err := m.RequireVisibleDeal(); err != nil {
		return "", err
	}
	r := gamerecord.Of(m, s.Players.Name)
	r.Turns = turns
	return s.format(ctx, r)
}

func (s *Service) format(ctx context.Context, r gamerecord.Record) (text string, err error) {
	err = s.Pool.RunShort(ctx, true, func() error {
		text = r.String()
		return nil
	})
	return text, err
}

func (s *Service) fileCall(ctx context.Context, call func() error) error {
	if s.fileCalls.Acquire(ctx, 1) != nil {
		return context.Cause(ctx)
	}
	defer s.fileCalls.Release(1)
	return call()
}

// Load continues from the player's save: in the saved match if that has not changed
// since, and otherwise in a new one. That replaces any match from the same save whose clock
// would run on unseen. One without a clock can wait, so it is kept.
func (s *Service) Load(ctx context.Context, player, gameID, requestID string) (*match.Match, error) {
	game, err := s.Games.Find(gameID)
	if err != nil {
		return nil, err
	}
	key := Key(player, game.Info().ID)
	switch save, err := s.read(ctx, key); {
	case errors.Is(err, store.ErrNoSave):
		return nil, refusal.NoSave.Because("you have no save of %s: save a match of it first", key.Game)
	case errors.Is(err, refusal.InvalidRecord):
		return nil, fmt.Errorf("the save %s is damaged (%w): mend it, or save again to replace it", s.Saves.Location(key), err)
	case err != nil:
		return nil, s.storageError(ctx, "read", key, err)
	default:
		return s.resume(ctx, player, save, requestID)
	}
}

func (s *Service) resume(ctx context.Context, player string, save gamerecord.Record, requestID string) (*match.Match, error) {
	var dealOptions map[string]int32
	// The save holds the whole game, so it loads even if its match does not open.
	if m, err := s.Host.Match(ctx, save.Match); err == nil && m.SeatOf(player) != 0 && m.Alone(player) && !m.Competitive() {
		// A save of format 1 has no lines for these.
		save.Clock, save.RetryOf = cmp.Or(save.Clock, match.ClockOf(m.Setup)), cmp.Or(save.RetryOf, m.RetryOf())
		dealOptions = m.DealOptions()
		if m.RequireSavable(player) == nil && isUnchanged(m, save) {
			return m, nil
		}
	}
	p := plan(player, save)
	p.DealOptions = dealOptions
	if save.Sequence != 0 {
		p.LoadedFrom = &save.Match
	}
	return s.Host.Replace(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: "load " + save.Line.Game().Info().ID, Class: pool.ForMoves(save.Line.Len()),
		Plan: func(engine.Yield) (match.Plan, error) { return p, nil },
	}, func(m match.Summary) bool {
		sameSave := save.Sequence != 0 && (m.ID == save.Match || match.ID(m.Setup.GetLoadedFrom()) == save.Match)
		return sameSave && m.Timed() && m.RequireSavable(player) == nil
	})
}

func (s *Service) read(ctx context.Context, key store.SaveKey) (save gamerecord.Record, err error) {
	var data []byte
	err = s.fileCall(ctx, func() (err error) {
		data, err = Read(ctx, s.Saves, key)
		return err
	})
	if err == nil {
		_, err = s.Pool.Run(ctx, pool.ForBytes(len(data)), func(yield engine.Yield) (err error) {
			save, err = Parse(data, s.Games, key, yield)
			return err
		})
	}
	return save, err
}

// isUnchanged reports whether m is at the save's sequence, with the same moves and clock in it:
// people may edit a save.
func isUnchanged(m *match.Match, save gamerecord.Record) bool {
	withoutNames := func(r gamerecord.Record) string {
		return gamerecord.Record{Seats: seatsFor("-", r), Line: r.Line, Reason: r.Reason}.String()
	}
	return m.Sequence == save.Sequence && match.ClockOf(m.Setup) == save.Clock && withoutNames(gamerecord.Record{Seats: m.Setup.GetSeats(), Line: m.Line}) == withoutNames(save)
}

// Import makes a new match from the text of a game record.
func (s *Service) Import(ctx context.Context, player, text, requestID string) (*match.Match, error) {
	return s.Host.Create(ctx, host.Creation{
		Player: player, RequestID: requestID, Scope: "import", Class: pool.ForBytes(len(text)),
		Plan: func(yield engine.Yield) (match.Plan, error) {
			r, err := gamerecord.Parse([]byte(text), s.Games, yield)
			if err != nil {
				return match.Plan{}, err
			}
			return plan(player, r), nil
		},
	})
}

// plan returns a copy of a recorded game. Its seed is new, so that playing the copy
// reveals nothing of what chance will do in the original.
func plan(player string, r gamerecord.Record) match.Plan {
	p := match.Plan{
		Line: r.Line, Seats: seatsFor(player, r), Seed: games.NewSeed(nil), Reason: r.Reason, Results: r.Results,
		Clock: r.Clock, BankLeft: r.BankLeft, RetryOf: r.RetryOf,
	}
	if p.Finished() { // in a game that goes on, an undo would part them from their moves
		p.Turns = r.Turns
	}
	switch {
	case r.HasPlayer():
	case p.Finished():
		p.Importer = player
	default: // someone must play on
		p.Seats[0] = &stored.Seat{Player: player}
	}
	return p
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
	if errors.Is(err, context.Cause(ctx)) || errors.Is(err, store.ErrUnavailable) || errors.Is(err, players.ErrDeleted) {
		return err
	}
	s.Logger.Error("cannot "+verb+" a save", "err", err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return refusal.StoreFailed.Because("the server cannot %s %s (%v): the match is as it was; try again once that is mended", verb, s.Saves.Location(key), err)
}
