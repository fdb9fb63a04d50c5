package admin

import (
	"cmp"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
)

// idFields are the fields that hold a player's ID, in all but the records of players and of blocks.
var idFields = map[protoreflect.FullName]bool{
	"gamesd.record.Contest.joined":            true,
	"gamesd.record.Contest.paused":            true,
	"gamesd.record.ContestOpened.organiser":   true,
	"gamesd.record.Ended.importer":            true,
	"gamesd.record.Entrant.player":            true,
	"gamesd.record.Joined.player":             true,
	"gamesd.record.ResultAcknowledged.player": true,
	"gamesd.record.Seat.player":               true,
}

// erasedFields get these values in a record that has a deleted player's ID.
var erasedFields = map[protoreflect.FullName]protoreflect.Value{
	// The ID is free again in a backup, and its next owner's requests must not pass for repeats.
	"gamesd.record.Created.request_check":       protoreflect.ValueOfUint64(0),
	"gamesd.record.ContestOpened.request_check": protoreflect.ValueOfUint64(0),
	// As in match.Summary.NameIn.
	"gamesd.record.Seat.program": protoreflect.ValueOfString(match.DeletedName),
}

// pseudonyms takes deleted players out of records. It must first note all of them. The zero value knows of nobody.
type pseudonyms struct {
	deleted map[string]bool   // by ID
	byID    map[string]string // of those whose ID is not their pseudonym already
}

// note looks for a deletion in the next record.
func (p *pseudonyms) note(r store.Record) {
	if !players.IsKey(r.Key) {
		return
	}
	message, _ := state.Decode(r) // damage is for check to report
	player, _ := message.(*stored.Player)
	if id := player.GetName(); player.GetDeleted() && !p.deleted[id] {
		if p.deleted == nil {
			p.deleted, p.byID = map[string]bool{}, map[string]string{}
		}
		p.deleted[id] = true
		if pseudonym := players.Pseudonym(len(p.deleted)); pseudonym != id {
			p.byID[id] = pseudonym
		}
	}
}

// needed reports whether any record has to change.
func (p *pseudonyms) needed() bool { return len(p.byID) > 0 }

// applyTo returns a visitor that passes records on without what they say of deleted players. Of a
// player's own records only the deletion is left, and their blocks, and blocks of them, are left out.
func (p *pseudonyms) applyTo(visit func(store.Record) error) func(store.Record) error {
	if !p.needed() {
		return visit
	}
	return func(r store.Record) error {
		message, _ := state.Decode(r)
		switch m := message.(type) {
		case nil: // damaged, so kept for repair to deal with
			return visit(r)
		case *stored.Block:
			if p.deleted[m.GetPlayer()] || p.deleted[m.GetOther()] {
				return nil
			}
			return visit(r)
		case *stored.Player:
			if !p.deleted[m.GetName()] {
				return visit(r)
			}
			if !m.GetDeleted() {
				return nil
			}
			m.Name = cmp.Or(p.byID[m.GetName()], m.GetName())
			r.Key, message = players.Key(m.GetName()), players.DeletedRecord(m)
		default:
			if !p.replaceIDs(m.ProtoReflect()) {
				return visit(r)
			}
		}
		data, err := proto.Marshal(message)
		if err != nil {
			return err
		}
		r.Data = data
		return visit(r)
	}
}

// replaceIDs reports whether it has changed the record.
func (p *pseudonyms) replaceIDs(record protoreflect.Message) (changed bool) {
	eachScalar(record, func(m protoreflect.Message, field protoreflect.FieldDescriptor) {
		if !idFields[field.FullName()] {
			return
		}
		if pseudonym, found := p.byID[m.Get(field).String()]; found {
			m.Set(field, protoreflect.ValueOfString(pseudonym))
			changed = true
		}
	})
	if changed {
		eachScalar(record, func(m protoreflect.Message, field protoreflect.FieldDescriptor) {
			if value, erased := erasedFields[field.FullName()]; erased {
				m.Set(field, value)
			}
		})
	}
	return changed
}

// eachScalar visits the fields that are set and are no messages, at every depth.
func eachScalar(m protoreflect.Message, visit func(protoreflect.Message, protoreflect.FieldDescriptor)) {
	m.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.Message() == nil || field.IsMap():
			visit(m, field)
		case field.IsList():
			for i := range value.List().Len() {
				eachScalar(value.List().Get(i).Message(), visit)
			}
		default:
			eachScalar(value.Message(), visit)
		}
		return true
	})
}
