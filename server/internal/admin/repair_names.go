package admin

import (
	"crypto/rand"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// keepNames registers players with a token that nobody has, so that no stranger gets their matches and saves.
// A backup's pseudonym stays a deleted player's.
func keepNames(builder *journal.Builder, ids []string) error {
	for _, id := range ids {
		hash := players.HashToken(rand.Text())
		record := &stored.Player{Name: id, TokenHash: hash[:], RegisterTime: time.Now().UnixMilli()}
		if players.FirstName(id) == "" {
			record = players.DeletedRecord(record)
		}
		if err := addPlayer(builder, record); err != nil {
			return err
		}
	}
	return nil
}

func addPlayer(builder *journal.Builder, record *stored.Player) error {
	data, err := proto.Marshal(record)
	if err != nil {
		return err
	}
	return builder.Add(players.Key(record.GetName()), data)
}

// nameOwners has, for the canonical form of each name, the record of the player who has or had it.
type nameOwners map[string]*stored.Player

// restoreDeletions comes before a player's record. Only a deletion frees a name, so if the record has one that is
// another player's, the record of that one's deletion was lost. It adds that again.
func (o nameOwners) restoreDeletions(builder *journal.Builder, r *stored.Player) error {
	if r.GetDeleted() {
		o.free(r.GetName())
		return nil
	}
	for _, name := range namesOf(r) {
		if owner := o[name]; owner != nil && owner.GetName() != r.GetName() {
			o.free(owner.GetName())
			if err := addPlayer(builder, players.DeletedRecord(owner)); err != nil {
				return err
			}
		}
		o[name] = r
	}
	return nil
}

func (o nameOwners) free(id string) {
	if owner := o[players.Canonical(players.FirstName(id))]; owner.GetName() == id {
		for _, name := range namesOf(owner) {
			delete(o, name)
		}
	}
}

func namesOf(r *stored.Player) (canonical []string) {
	for _, name := range append([]string{players.FirstName(r.GetName())}, r.GetLaterNames()...) {
		canonical = append(canonical, players.Canonical(name))
	}
	return canonical
}
