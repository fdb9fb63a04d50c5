package state

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// IdentityKey is the journal key of the server's own record.
const IdentityKey = "server/identity"

// snapshotVersion must rise whenever a fold changes its meaning.
const snapshotVersion = 1

// A Fold is all that the server keeps in memory of the journal. It needs no
// game's rules.
type Fold struct {
	Players *players.Registry
	Scores  *scores.Table
	Listing *listing.Index

	identity *stored.Identity
}

// NewFold returns the fold of no records.
func NewFold() *Fold {
	return &Fold{Players: &players.Registry{}, Scores: &scores.Table{}, Listing: listing.New()}
}

// Decode returns the message that a journal record holds.
func Decode(r journal.Record) (proto.Message, error) {
	var message proto.Message
	switch _, isMatch := match.IDFromKey(r.Key); {
	case isMatch:
		message = &stored.Match{}
	case players.IsKey(r.Key):
		message = &stored.Player{}
	case r.Key == IdentityKey:
		message = &stored.Identity{}
	default:
		return nil, fmt.Errorf("the key %q is of no known kind", r.Key)
	}
	if err := proto.Unmarshal(r.Data, message); err != nil {
		return nil, fmt.Errorf("record %d of %s: %w", r.Version, r.Key, err)
	}
	return message, nil
}

// Apply implements journal.Fold.
func (f *Fold) Apply(r journal.Record) error {
	message, err := Decode(r)
	switch message := message.(type) {
	case *stored.Match:
		id, _ := match.IDFromKey(r.Key)
		f.Listing.Apply(id, message)
		if ended := message.GetEnded(); ended != nil {
			f.Scores.Apply(ended)
		}
	case *stored.Player:
		f.Players.Apply(r.Key, r.Version, message)
	case *stored.Identity:
		f.identity = message
	}
	return err
}

// MarshalBinary implements journal.Fold.
func (f *Fold) MarshalBinary() ([]byte, error) {
	return proto.Marshal(&stored.Snapshot{
		Version:  snapshotVersion,
		Identity: f.identity,
		Players:  f.Players.Snapshot(),
		Scores:   f.Scores.Snapshot(),
		Listing:  f.Listing.Snapshot(),
	})
}

// UnmarshalBinary implements journal.Fold.
func (f *Fold) UnmarshalBinary(data []byte) error {
	var s stored.Snapshot
	if err := proto.Unmarshal(data, &s); err != nil {
		return err
	}
	if s.GetVersion() != snapshotVersion {
		return fmt.Errorf("its folds are of version %d, and this release's of version %d", s.GetVersion(), snapshotVersion)
	}
	f.identity = s.GetIdentity()
	for _, p := range s.GetPlayers() {
		f.Players.Apply(p.GetKey(), p.GetVersion(), p.GetPlayer())
	}
	f.Scores.Restore(s.GetScores())
	f.Listing.Restore(s.GetListing())
	return nil
}
