package account

import (
	"strings"
	"testing"
)

func TestValidName(t *testing.T) {
	for login, want := range map[string]string{
		"ana": "ana", "ana.diaz@corp": "ana-diaz-corp", `CORP\José`: "José", "a": "a-player", "Best": "Best-player",
		"": "player", "../": "player", strings.Repeat("ñ", 30): strings.Repeat("ñ", 24),
	} {
		if got := playerName(login); got != want {
			t.Errorf("playerName(%q) = %q, want %q", login, got, want)
		}
	}
}
