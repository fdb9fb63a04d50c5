package current

import (
	"cmp"
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A studiedMatch is the match that the user last went back over, which need not be the open one.
type studiedMatch struct {
	id string
	// Once the user opens another match or acts in this one, they have gone on to other things.
	openID  string
	actions int
}

// Study returns a match to go back over, and makes it the one that [Tracker.StudiedID] selects.
func (t *Tracker) Study(ctx context.Context, id string) (*gamesv1.Match, error) {
	if _, err := t.account.SignInIfRegistered(ctx); err != nil { // to learn the user's seat
		return nil, err
	}
	m, err := t.account.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err == nil {
		t.SetStudied(m.GetId())
	}
	return m, err
}

// SetStudied is the part of Study that remembers the match.
func (t *Tracker) SetStudied(id string) {
	t.lastStudied = studiedMatch{id, t.open.id, t.open.follower.actionCount()}
}

// StudiedID is [Tracker.LastPlayedID], but prefers the match that the user has just gone
// back over. So a move's number means what it did in the review.
func (t *Tracker) StudiedID(ctx context.Context, named string) (string, error) {
	return t.LastPlayedID(ctx, cmp.Or(named, t.studied()))
}

// studied returns the id of the match that the user has just gone back over, or "".
func (t *Tracker) studied() string {
	if t.lastStudied.openID != t.open.id || t.lastStudied.actions != t.open.follower.actionCount() {
		return ""
	}
	return t.lastStudied.id
}
