package convert

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestTheJournalsEnumsMatchTheAPIs(t *testing.T) {
	for number, name := range stored.Reason_name {
		if got := gamesv1.OutcomeReason(number).String(); got != "OUTCOME_"+name {
			t.Errorf("%s converts to %s", name, got)
		}
	}
	for number, name := range stored.Result_name {
		if got := gamesv1.Result(number).String(); got != name {
			t.Errorf("%s converts to %s", name, got)
		}
	}
}
