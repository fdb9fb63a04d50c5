package state

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// IdentityKey is the key of the server's own record.
const IdentityKey = "server/identity"

// Decode returns the message that a record holds. A record's key tells its kind,
// and this is the one list of kinds.
func Decode(r store.Record) (proto.Message, error) {
	var message proto.Message
	_, isContest := contest.IDFromKey(r.Key)
	switch _, isMatch := match.IDFromKey(r.Key); {
	case isMatch:
		message = &stored.Match{}
	case isContest:
		message = &stored.Contest{}
	case players.IsKey(r.Key):
		message = &stored.Player{}
	case players.IsBlocksKey(r.Key):
		message = &stored.Block{}
	case players.IsInviteKey(r.Key):
		message = &stored.Invite{}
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
