package notifications

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// maxInvitations bounds those with which a stream opens. Others can send a player any number.
const maxInvitations = 200

// A Kind is what a notification says.
type Kind int

// The kinds. The API's NotificationKind documents them.
const (
	Ready Kind = iota
	Invited
	Started
	YourTurn
	Ended

	// These are sent only to a reader who asks for changes.
	MatchChanged
	ContestChanged
	Renamed
)

// Watch sends the notifications that still hold for a player, then Ready with no match, and
// then new ones. It returns when ctx ends, send fails or the reader is too far behind.
func (h *Hub) Watch(ctx context.Context, player string, changes bool, send func(Kind, match.Summary) error) error {
	// The queue comes before the list, so that no change falls between the two.
	q := newQueue()
	defer h.add(player, q)()
	s := stream{player: player, changes: changes, send: send, seen: map[match.ID]progress{}}
	for _, m := range h.listing.SeatedOrInvited(player, maxInvitations) {
		if err := s.tell(m); err != nil {
			return err
		}
	}
	if err := send(Ready, match.Summary{}); err != nil {
		return err
	}
	for {
		kind, m, err := q.take(ctx)
		switch {
		case err != nil:
		case kind == MatchChanged:
			err = s.tell(m)
		case changes:
			err = send(kind, m)
		}
		if err != nil {
			return err
		}
	}
}

// A stream turns summaries into what is news to one reader.
type stream struct {
	player  string
	changes bool
	send    func(Kind, match.Summary) error
	seen    map[match.ID]progress // of unfinished matches
}

type progress struct {
	sequence int
	started  bool
}

func (s stream) tell(m match.Summary) error {
	before := s.seen[m.ID]
	if m.Over() {
		delete(s.seen, m.ID)
		return s.send(Ended, m)
	}
	if m.Sequence <= before.sequence {
		return nil
	}
	s.seen[m.ID] = progress{m.Sequence, !m.Waiting()}
	if m.ReservedFor(s.player) != 0 {
		return s.send(Invited, m)
	}
	starts := !m.Waiting() && !before.started
	if starts {
		if err := s.send(Started, m); err != nil {
			return err
		}
	}
	if m.IsTurnOf(s.player) {
		return s.send(YourTurn, m)
	}
	if s.changes && !starts {
		return s.send(MatchChanged, m)
	}
	return nil
}
