// Package state is what the server keeps in memory of its log: the players, the
// lists of matches, the scores, the ratings and the contests. Each is a fold, which is to
// say that it is computed by applying every record in order. None needs a game's rules.
package state

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/ratings"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/state/standings"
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
	Contests *standings.Table

	identity    *stored.Identity
	subscribers subscribers
}

// New returns the state of an empty log.
func New() *State {
	return &State{
		Players: &players.Registry{}, Blocks: &players.Blocks{}, Invites: &players.Invites{},
		Scores: &scores.Table{}, Ratings: &ratings.Table{}, Listing: listing.New(), Contests: standings.New(),
	}
}

// Open opens a log, and returns it with the state that follows it. A log without
// the server's identity gets one. The caller must close the log.
func Open(ctx context.Context, open store.OpenFunc, logger *slog.Logger) (*State, store.Log, error) {
	s := New()
	log, err := open(ctx, s, func() store.Fold { return New() })
	if err != nil {
		return nil, nil, err
	}
	if s.identity == nil {
		if err := createIdentity(ctx, log); err != nil {
			return nil, nil, errors.Join(err, log.Close())
		}
		if s.Players.Len() == 0 {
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
func (s *State) IDKey() []byte { return s.identity.GetIdKey() }

// Apply gives a record to each fold that needs its kind.
func (s *State) Apply(r store.Record) error {
	message, err := Decode(r)
	switch message := message.(type) {
	case *stored.Match:
		id, _ := match.IDFromKey(r.Key)
		s.applyMatch(id, message)
	case *stored.Contest:
		id, _ := contest.IDFromKey(r.Key)
		s.Contests.Apply(id, r.Version, message)
	case *stored.Player:
		s.Players.Apply(r.Key, r.Version, message)
		s.Invites.Use(message.GetInviteKey())
	case *stored.Block:
		s.Blocks.Apply(r.Version, message)
	case *stored.Invite:
		s.Invites.Add(r.Key)
	case *stored.Identity:
		s.identity = message
	}
	return err
}

func (s *State) applyMatch(id match.ID, r *stored.Match) {
	summary, known := s.Listing.Apply(id, r)
	if ended := r.GetEnded(); ended != nil {
		s.Scores.Apply(ended)
		s.Ratings.Apply(id, r.GetTime(), ended)
	}
	if r.GetCreated() != nil || r.GetEnded() != nil {
		s.Contests.ApplyMatch(summary)
	}
	if known {
		s.subscribers.notify(summary)
	}
}
