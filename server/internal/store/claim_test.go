package store

import (
	"strconv"
	"testing"
)

func TestAClaimThatIsForgottenStillWins(t *testing.T) {
	var recent RecentClaims
	const last = 2*maxRecentClaims + 1
	for position := range int64(last) {
		recent.Add([]Claim{{Name: strconv.FormatInt(position+1, 10)}}, position+1)
	}
	if len(recent.positions) > maxRecentClaims {
		t.Errorf("%d claims are kept", len(recent.positions))
	}
	if !recent.Lost([]Claim{{Name: "1", Since: 0}}) {
		t.Error("a claim from before its rival's record stands")
	}
	if recent.Lost([]Claim{{Name: "1", Since: last}}) {
		t.Error("a new claim is lost")
	}
}
