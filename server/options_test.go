package server

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAnOptionWithAFieldMayBeNamedAndComesBackInItsField(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	given := &gamesv1.GameOptions{Komi: new(int32(3)), Named: map[string]int32{"size": 5, "komi": 7}}
	m := ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Options: given})
	want(t, "options", m.GetOptions(), &gamesv1.GameOptions{Size: new(int32(5)), Komi: new(int32(3))})
}
