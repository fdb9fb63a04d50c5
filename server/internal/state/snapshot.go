package state

import (
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/store"
)

// snapshotVersion must rise whenever a fold changes its meaning. A checkpoint of
// another version is skipped, and rebuilt from the records.
const snapshotVersion = 5

// MarshalBinary returns the state for a checkpoint.
func (s *State) MarshalBinary() ([]byte, error) {
	return proto.Marshal(&stored.Snapshot{
		Version:  snapshotVersion,
		Identity: s.identity.Load(),
		Players:  s.Players.Snapshot(),
		Blocks:   s.Blocks.Snapshot(),
		Invites:  s.Invites.Snapshot(),
		Scores:   s.Scores.Snapshot(),
		Ratings:  s.Ratings.Snapshot(),
		Listing:  s.Listing.Snapshot(),
		Contests: s.Contests.Snapshot(),
	})
}

// UnmarshalBinary fills an empty state from a checkpoint.
func (s *State) UnmarshalBinary(data []byte) error {
	var snapshot stored.Snapshot
	if err := proto.Unmarshal(data, &snapshot); err != nil {
		return err
	}
	if snapshot.GetVersion() != snapshotVersion {
		return store.ErrCheckpointVersion
	}
	s.identity.Store(snapshot.GetIdentity())
	var largest sync.WaitGroup // the folds are independent, so these take the other CPUs
	defer largest.Wait()
	largest.Go(func() { s.Players.Restore(snapshot.GetPlayers()) })
	largest.Go(func() { s.Ratings.Restore(snapshot.GetRatings()) })
	s.Blocks.Restore(snapshot.GetBlocks())
	s.Invites.Restore(snapshot.GetInvites())
	s.Scores.Restore(snapshot.GetScores())
	s.Listing.Restore(snapshot.GetListing())
	s.Contests.Restore(snapshot.GetContests())
	return nil
}
