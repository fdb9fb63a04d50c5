package host

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// RecordOverhead is about what the journal adds to a record that has a frame to itself.
const RecordOverhead = 40

// A StorageLimit bounds what each player makes the server store.
type StorageLimit interface {
	// AdmitStorage counts something new, or refuses it.
	AdmitStorage(player string, bytes int) error
	// ChargeStorage counts what has been stored.
	ChargeStorage(player string, bytes int)
	// AwaitStorage returns once the player may store more.
	AwaitStorage(ctx context.Context, player string) error
}

func storedSize(r *stored.Match) int { return proto.Size(r) + RecordOverhead }

// charge counts a record after a match's first against the player who acted, or else the match's owner.
func (h *Host) charge(m match.Summary, r *stored.Match) {
	player := match.Holder(m.Seat(int(r.GetActor())))
	if player == "" {
		player = h.config.State.Contests.OwnerOf(m)
	}
	h.config.Storage.ChargeStorage(player, storedSize(r))
}
