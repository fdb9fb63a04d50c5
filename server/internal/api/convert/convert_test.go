package convert

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestTheStoredEnumsMatchTheAPIs(t *testing.T) {
	for number, name := range stored.Reason_name {
		if got := gamesv1.OutcomeReason(number).String(); got != "OUTCOME_"+name {
			t.Errorf("%s converts to %s", name, got)
		}
	}
	fixture.Want(t, "withdrawals", stored.Withdrawal_name, gamesv1.Withdrawal_name)
	for number, name := range stored.Result_name {
		if got := gamesv1.Result(number).String(); got != name {
			t.Errorf("%s converts to %s", name, got)
		}
	}
}
