package profile

import (
	"slices"
	"strings"
)

// maxLocations is how many matches' locations are kept.
const maxLocations = 100

// A Location is where a match was last opened, and by whom.
type Location struct {
	MatchID   string `json:"matchId"`
	Server    string `json:"server"` // HOST:PORT
	Plaintext bool   `json:"plaintext,omitempty"`
	Name      string `json:"name"`
}

// Location returns the location of a match, by its id in any letter case, if it is kept.
func (p Profile) Location(matchID string) (_ Location, found bool) {
	all, _ := p.read() // whatever needs a token reports a damaged profile
	for _, l := range all.Locations {
		if strings.EqualFold(l.MatchID, matchID) {
			return l, true
		}
	}
	return Location{}, false
}

// SaveLocation keeps the location of a match. If there are too many, it drops the one saved longest ago.
func (p Profile) SaveLocation(l Location) error {
	if all, _ := p.read(); len(all.Locations) > 0 && all.Locations[0] == l {
		return nil
	}
	return p.update(func(all *contents) {
		others := slices.DeleteFunc(all.Locations, func(other Location) bool { return other.MatchID == l.MatchID })
		all.Locations = append([]Location{l}, others[:min(len(others), maxLocations-1)]...)
	})
}
