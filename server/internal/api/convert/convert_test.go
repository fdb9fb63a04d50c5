package convert

import (
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/gamesd/gamesd/engine/catalog"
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

func TestEveryGameHasItsTypedFormsAndOptions(t *testing.T) {
	fields := (&gamesv1.GameOptions{}).ProtoReflect().Descriptor().Fields()
	for _, game := range catalog.Games() {
		info := game.Info()
		if For(game) == (Game{}) {
			t.Errorf("package boards lacks %s", info.ID)
		}
		for _, o := range info.Options {
			if field := fields.ByName(protoreflect.Name(o.Name)); field == nil || field.Kind() != protoreflect.Int32Kind {
				t.Errorf("GameOptions has no int32 for the option %s of %s", o.Name, info.ID)
			}
		}
	}
}
