package contest

import (
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// An ID names a contest. It has the form of a match's.
type ID match.ID

const keyPrefix = "contest/"

// NewID is [match.NewID] for a contest.
func NewID(key []byte, organiser, requestID string, attempt int) (_ ID, check uint64) {
	id, check := match.NewID(key, keyPrefix+organiser, requestID, attempt)
	return ID(id), check
}

// ParseID reads an id as people type it.
func ParseID(text string) (ID, error) {
	id, err := match.ParseIDOf("contest", refusal.UnknownContest, text)
	return ID(id), err
}

// IDFromKey returns the contest whose records have this key, if it is a contest's.
func IDFromKey(key string) (ID, bool) {
	id, ok := match.IDAfter(keyPrefix, key)
	return ID(id), ok
}

// Of returns the contest to which a match belongs, if any.
func Of(m match.Summary) (_ ID, ok bool) {
	deal := m.Setup.GetContest()
	return ID(deal.GetContestId()), deal != nil
}

func (id ID) String() string { return match.ID(id).String() }

// Key returns the key of the contest's records.
func (id ID) Key() string { return keyPrefix + id.String() }
