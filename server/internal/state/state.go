// Package state is what the server keeps in memory of its log: the players, the
// lists of matches, the scores, the ratings and the contests. Each is a fold, which is to
// say that it is computed by applying every record in order. None needs a game's rules.
package state

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync/atomic"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/contests"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/ratings"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A State is the [store.Fold] that holds all the others. It is safe for concurrent
// use, and shows every record whose Append has returned.
type State struct {
	Players  *players.Registry
	Blocks   *players.Blocks
	Invites  *players.Invites
	Scores   *scores.Table
	Ratings  *ratings.Table
	Listing  *listing.Index
	Contests *contests.Table

	identity atomic.Pointer[stored.Identity]

	matchFold          atomic.Pointer[MatchFold]
	matchSubscribers   subscribers[match.Summary]
	contestSubscribers subscribers[contest.ID]
	renameSubscribers  subscribers[string]
	entrantSubscribers subscribers[string]
}

// New returns the state of an empty log.
func New() *State {
	registry := &players.Registry{}
	s := &State{
		Players: registry, Blocks: &players.Blocks{}, Invites: &players.Invites{},
		Scores: &scores.Table{IsDeleted: registry.IsDeleted}, Ratings: &ratings.Table{}, Listing: listing.New(), Contests: contests.New(),
	}
	s.matchFold.Store(new(MatchFold(s.foldMatch)))
	return s
}

// Open opens a log, and returns it with the state that follows it. A log without
// the server's identity gets one. The caller must close the log.
func Open(ctx context.Context, open store.OpenFunc, logger *slog.Logger) (*State, store.Log, error) {
	s := New()
	log, err := open(ctx, s, func() store.Fold { return New() })
	if err != nil {
		return nil, nil, err
	}
	if s.identity.Load() == nil {
		switch err := createIdentity(ctx, log); {
		case errors.Is(err, store.ErrConflict): // another server has started too, and its identity holds
		case err != nil:
			return nil, nil, errors.Join(err, log.Close())
		case s.Players.Len() == 0:
			logger.Info("store created")
		}
	}
	return s, log, nil
}

func createIdentity(ctx context.Context, log store.Log) error {
	key := make([]byte, 32)
	rand.Read(key)
	data, err := proto.Marshal(&stored.Identity{IdKey: key})
	if err != nil {
		return err
	}
	return log.Append(ctx, IdentityKey, 0, data)
}

// IDKey returns the secret with which match ids are made.
func (s *State) IDKey() []byte { return s.identity.Load().GetIdKey() }

// Apply gives a record to each fold that needs its kind.
func (s *State) Apply(r store.Record) error {
	message, err := Decode(r)
	switch message := message.(type) {
	case *stored.Match:
		id, _ := match.IDFromKey(r.Key)
		s.applyMatch(MatchRecord{id, r.Version, message, r.Data})
	case *stored.Contest:
		id, _ := contest.IDFromKey(r.Key)
		s.Contests.Apply(id, r.Version, message)
		s.contestSubscribers.notify(id)
		s.notifyEntrants(id, message)
	case *stored.Player:
		renames := s.Players.Renames()
		s.Players.Apply(r.Key, r.Version, message)
		s.Invites.Use(message.GetInviteKey())
		if s.Players.Renames() != renames {
			s.renameSubscribers.notify(message.GetName())
		}
	case *stored.Block:
		s.Blocks.Apply(r.Version, message)
	case *stored.Invite:
		s.Invites.Apply(r.Key, r.Version, message)
	case *stored.Identity:
		s.identity.Store(message)
	}
	return err
}

func (s *State) applyMatch(record MatchRecord) {
	change := (*s.matchFold.Load())(record)
	if change.contestChanged {
		s.contestSubscribers.notify(change.contest)
		s.notifyEntrants(change.contest, nil)
	}
	if change.known {
		s.matchSubscribers.notify(change.summary)
	}
}

func (s *State) foldMatch(record MatchRecord) MatchChange {
	id, r := record.ID, record.Record
	summary, known := s.Listing.Apply(id, r)
	if ended := r.GetEnded(); ended != nil {
		s.Scores.Apply(ended)
		s.Ratings.Apply(id, r.GetTime(), ended)
	}
	contestID, inContest := contest.Of(summary)
	return MatchChange{summary, known, contestID, inContest && s.Contests.ApplyMatch(contestID, summary)}
}
