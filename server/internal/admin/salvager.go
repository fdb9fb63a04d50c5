package admin

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// A salvager decides which records still make sense when others are missing. A
// player's records are each complete. A match keeps those before its first gap,
// and its closing record, which holds all that scores need.
type salvager struct {
	versions    map[string]uint64 // the last one seen, of each key but finished matches
	gaps        map[string]*gap
	undecodable []string        // what is wrong with each record that does not decode
	named       map[string]bool // the players in matches and contests
	registered  map[string]bool // the players that have a record, and are not deleted
	taken       map[string]bool // the canonical form of each ID that has a record, and of its names
	lastTime    int64           // of the newest match record, in Unix milliseconds
}

// A gap is the first place where a key lacks a record.
type gap struct {
	version  uint64
	dropped  int  // later records, which make no sense without it
	closed   bool // the match's closing record is there
	inferred bool // from a fragment, with no later record to prove it
}

func newSalvager() *salvager {
	return &salvager{versions: map[string]uint64{}, gaps: map[string]*gap{}, named: map[string]bool{}, registered: map[string]bool{}, taken: map[string]bool{}}
}

// salvage returns the record's message, or nil if the record must be dropped.
func (s *salvager) salvage(r store.Record) proto.Message {
	message, err := state.Decode(r)
	if err != nil {
		s.undecodable = append(s.undecodable, "a record cannot be decoded: "+err.Error())
		return nil
	}
	if next := s.versions[r.Key] + 1; r.Version != next && s.gaps[r.Key] == nil {
		s.gaps[r.Key] = &gap{version: next}
	}
	s.versions[r.Key] = r.Version
	switch message := message.(type) {
	case *stored.Player:
		id := message.GetName()
		if s.registered[id] = true; message.GetDeleted() {
			delete(s.registered, id)
		}
		for _, name := range append(message.GetLaterNames(), id, players.FirstName(id)) {
			s.taken[players.CanonicalID(name)] = true
		}
	case *stored.Contest:
		s.named[cmp.Or(message.GetJoined(), message.GetOpened().GetOrganiser())] = true
	case *stored.Match:
		if !s.salvageMatch(r.Key, message) {
			return nil
		}
	}
	return message
}

func (s *salvager) salvageMatch(key string, r *stored.Match) (keep bool) {
	for _, seat := range slices.Concat(r.GetCreated().GetSetup().GetSeats(), r.GetEnded().GetSetup().GetSeats()) {
		s.named[seat.GetPlayer()] = true
	}
	s.lastTime = max(s.lastTime, r.GetTime())
	closes := r.GetEnded() != nil
	if closes {
		delete(s.versions, key)
	}
	g := s.gaps[key]
	if g == nil {
		return true
	}
	if g.closed = closes; !closes {
		g.dropped++
	}
	return closes
}

// losses describes what is missing. The fragments help to name a key whose
// newest record is gone, which leaves no gap.
func (s *salvager) losses(fragments []store.Record) []string {
	for _, r := range fragments {
		if _, err := state.Decode(r); err == nil && r.Version == s.versions[r.Key]+1 && s.gaps[r.Key] == nil {
			s.gaps[r.Key] = &gap{version: r.Version, inferred: true}
		}
	}
	losses := slices.Clone(s.undecodable)
	for _, key := range slices.Sorted(maps.Keys(s.gaps)) {
		losses = append(losses, s.gaps[key].describe(key))
	}
	return losses
}

// describeShortfall counts the records that are gone, of which most cannot be named.
func (s *salvager) describeShortfall(result journal.ScanResult) string {
	at := func(unixMilli int64) string { return time.UnixMilli(unixMilli).Format(time.DateTime) }
	text := fmt.Sprintf("gone: %d of the %s that the journal had at %s",
		result.End.Records-result.Records, phrase.Plural(result.End.Records, "record", "records"), at(result.End.Time))
	if s.lastTime > 0 {
		text += "; the last move that is left is from " + at(s.lastTime)
	}
	return text
}

// unregistered returns the IDs of the players who have no record, though they are in matches or contests, or have one of the folders.
func (s *salvager) unregistered(folders []string) (names []string) {
	folders = slices.DeleteFunc(slices.Clone(folders), func(name string) bool {
		_, err := players.NormalizeName(players.FirstName(name))
		return err != nil // nobody could register it
	})
	known := maps.Clone(s.taken)
	for _, name := range append(slices.Sorted(maps.Keys(s.named)), folders...) {
		if canonical := players.CanonicalID(name); name != "" && !known[canonical] {
			names, known[canonical] = append(names, name), true
		}
	}
	return names
}

func (g *gap) describe(key string) string {
	verb := "is"
	if g.inferred {
		verb = "seems to be"
	}
	return fmt.Sprintf("record %d of %s %s lost: %s", g.version, key, verb, g.consequence(key))
}

func (g *gap) consequence(key string) string {
	_, isMatch := match.IDFromKey(key)
	_, isContest := contest.IDFromKey(key)
	switch {
	case isMatch && g.closed:
		return "the match keeps its result and scores, but cannot be replayed"
	case isMatch && g.version == 1:
		return "the match is gone"
	case isMatch && g.dropped > 0:
		return fmt.Sprintf("the match goes back to before it, without %s that followed", phrase.Plural(g.dropped, "record", "records"))
	case isMatch:
		return "the match goes back to before it"
	case isContest && g.version == 1:
		return "the contest is gone, though its matches are kept"
	case isContest:
		return "the contest lacks an entry, a withdrawal, its start, its stop or some of its judge's games"
	case players.IsInviteKey(key) && g.version > 1:
		return "a code that was ended works again: see `gamesd invites`, and repeat the uninvite"
	case players.IsInviteKey(key):
		return "the code no longer registers anyone"
	case players.IsBlocksKey(key):
		return "the player's block or unblock is undone"
	case !players.IsKey(key):
		return "the server makes a new key for match ids"
	case !g.inferred:
		return "a later one replaces it"
	case g.version == 1:
		return "the player's token no longer works"
	}
	return "the tokens, name and ban are as they were before it, until `gamesd reset-token`, `rename`, `ban` or `delete` changes them"
}
