package client_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client"
)

// Proxies before one server stand for servers that share a store.
func TestASessionGoesOnAtAnotherAddress(t *testing.T) {
	for name, fail := range map[string]func(*flakyProxy){
		"dead":   func(p *flakyProxy) { p.down.Store(true); p.disconnect() },
		"silent": func(p *flakyProxy) { p.dropReplies.Store(true) },
	} {
		t.Run(name, func(t *testing.T) {
			srv := newTestServer(t, nil)
			proxies := []*flakyProxy{newFlakyProxy(t, srv.address), newFlakyProxy(t, srv.address)}
			ana, ben := player(t, srv.address, "ana"), player(t, proxies[0].address+","+proxies[1].address, "ben")
			id := startMatch(t, ana, ben)
			waiting := play(t, ben, id)
			used := slices.IndexFunc(proxies, func(p *flakyProxy) bool { return p.address == ben.Address() })
			fail(proxies[used])

			must(play(t, ana, id).Act(t.Context(), move("0-4")))
			m := must(waiting.Act(t.Context(), move(must(waiting.WaitTurn(t.Context())).GetLegalMoves()[0].GetNotation())))
			if m.GetMoveCount() != 2 || ben.Address() != proxies[1-used].address {
				t.Errorf("%d moves, at %s", m.GetMoveCount(), ben.Address())
			}
		})
	}
}

func TestDialPassesOverAServerThatIsSilentAndAsksOnceForTrust(t *testing.T) {
	srv := newTestServer(t, selfSigned())
	silent, asked := newFlakyProxy(t, srv.address), 0
	silent.dropReplies.Store(true)
	c := player(t, silent.address+","+srv.address, "ana", client.WithTrust(func(*client.Certificate) error { asked++; return nil }))
	if c.Address() != srv.address || asked != 1 {
		t.Errorf("connected to %s, having asked %d times", c.Address(), asked)
	}

	_, err := client.Dial(t.Context(), srv.address+","+newFlakyProxy(t, srv.address).address)
	if _, refused := errors.AsType[*client.CertificateError](err); !refused {
		t.Errorf("with nobody to ask, got %v", err)
	}
}

func TestDialSaysWhyEachServerFailed(t *testing.T) {
	srv := newTestServer(t, nil)
	srv.stop()
	other := strings.Replace(srv.address, "127.0.0.1", "localhost", 1)
	_, err := client.Dial(t.Context(), srv.address+","+other)
	if err == nil || !strings.Contains(err.Error(), "no server answers at "+srv.address) || !strings.Contains(err.Error(), "no server answers at "+other) {
		t.Errorf("got %v", err)
	}
}
