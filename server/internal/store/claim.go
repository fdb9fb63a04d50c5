package store

import "slices"

// A Claim names something for which records of different keys compete, such as a player's name.
// An append loses its claim if any server, its own included, has stored a record with a claim of
// that name since [Log.Claim] was called. Rarely it loses for no reason, so decide again.
type Claim struct {
	Name  string
	Since int64 // how far the fold was
}

// maxRecentClaims bounds the memory of a [RecentClaims].
const maxRecentClaims = 1 << 14

// RecentClaims is how a [Log] remembers the claims of its own records. The zero value is empty.
type RecentClaims struct {
	positions map[string]int64 // of the last record with each name
	forgotten int64            // a claim from before this position is lost
}

// Add notes the claims of the record at a position, which is on the scale of [Claim.Since].
func (r *RecentClaims) Add(claims []Claim, position int64) {
	for _, claim := range claims {
		if len(r.positions) == maxRecentClaims {
			r.positions, r.forgotten = nil, position
		}
		if r.positions == nil {
			r.positions = map[string]int64{}
		}
		r.positions[claim.Name] = position
	}
}

// Lost reports whether a record has come first for any of the claims.
func (r *RecentClaims) Lost(claims []Claim) bool {
	return slices.ContainsFunc(claims, func(c Claim) bool { return c.Since < max(r.positions[c.Name], r.forgotten) })
}
