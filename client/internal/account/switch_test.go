package account

import (
	"testing"

	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/account/profile"
)

// A switch does not connect, so no server is needed.
func TestASwitchIsInPlaintextOnlyIfTheUserAsks(t *testing.T) {
	for _, c := range []struct {
		server                    string
		remembered, asked         bool
		wantSwitch, wantPlaintext bool
	}{
		{server: "den.invalid:2048", remembered: true},
		{server: "den.invalid:2048", remembered: true, asked: true, wantSwitch: true, wantPlaintext: true},
		{server: "den.invalid:2048", asked: true, wantSwitch: true},
		{server: "localhost:2048", remembered: true, wantSwitch: true},
	} {
		a := New(connection.New(nil))
		if err := a.Configure(Settings{Settings: connection.Settings{DataDir: t.TempDir(), Plaintext: c.asked}}); err != nil {
			t.Fatal(err)
		}
		switched, err := NewSwitcher(a).ToServer(profile.Location{Server: c.server, Plaintext: c.remembered})
		if err != nil || switched != c.wantSwitch || a.Settings().Plaintext != c.wantPlaintext {
			t.Errorf("%+v: switched is %v (%v), and plaintext %v", c, switched, err, a.Settings().Plaintext)
		}
	}
}
