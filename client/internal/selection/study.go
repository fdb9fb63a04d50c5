package selection

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Study returns a match to go back over, and makes it the one that [Selection.StudiedID] selects.
func (s *Selection) Study(ctx context.Context, id string) (*gamesv1.Match, error) {
	if _, err := s.account.SignInIfRegistered(ctx); err != nil { // to learn the user's seat
		return nil, err
	}
	m, err := api.Match(ctx, s.matches, id)
	if err == nil {
		s.SetStudied(m.GetId())
	}
	return m, err
}

// SetStudied is the part of Study that remembers the match. It lasts until the user opens another.
// An id of "" forgets it, as when they act in the open one.
func (s *Selection) SetStudied(id string) { s.studiedID = id }

// StudiedID is [Selection.LastPlayedID], but prefers the match that the user has just gone
// back over. So a move's number means what it did in the review.
func (s *Selection) StudiedID(ctx context.Context, target Target) (string, error) {
	target.ID = cmp.Or(target.ID, s.studiedID)
	return s.LastPlayedID(ctx, target)
}
