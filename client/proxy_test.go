package client_test

import (
	"crypto/tls"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gamesd/gamesd/client"
)

func TestASessionOutlivesAProxysTimeout(t *testing.T) {
	srv := newTestServer(t, nil)
	upstream := &http.Transport{Protocols: new(http.Protocols)}
	upstream.Protocols.SetUnencryptedHTTP2(true)
	defer upstream.CloseIdleConnections()
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: srv.address})
	forward.Transport, forward.ErrorLog = upstream, slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)

	streams := make(chan *http.ResponseController, 2)
	proxy := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.TLS == nil {
			t.Errorf("%s came without the scheme https", r.URL)
		}
		if strings.HasSuffix(r.URL.Path, "/Play") {
			streams <- http.NewResponseController(w)
		}
		forward.ServeHTTP(w, r)
	}))
	certificate := selfSigned()
	proxy.EnableHTTP2, proxy.TLS = true, &tls.Config{Certificates: []tls.Certificate{*certificate}}
	proxy.StartTLS()
	defer proxy.Close()

	ana := must(client.DialRemote(t.Context(), proxy.Listener.Addr().String(), client.WithFingerprint(fingerprint(certificate))))
	defer ana.Close()
	must(ana.Register(t.Context(), "ana", client.NewToken(), ""))
	session := play(t, ana, startMatch(t, ana, player(t, srv.address, "ben")))
	if err := (<-streams).SetWriteDeadline(time.Now()); err != nil {
		t.Fatal(err)
	}
	wantUpdates(t, session, "lost restored")
	must(session.Act(t.Context(), resign))
	wantUpdates(t, session, "3 end")
}
