package failure

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAProxysErrorPageIsNotShown(t *testing.T) {
	proxy := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "<html>", http.StatusBadGateway)
	}))
	proxy.Config.Protocols = &http.Protocols{}
	proxy.Config.Protocols.SetUnencryptedHTTP2(true)
	proxy.Start()
	defer proxy.Close()
	conn, err := grpc.NewClient("passthrough:///"+proxy.Listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	_, err = gamesv1.NewRulesServiceClient(conn).ListGames(t.Context(), &gamesv1.ListGamesRequest{})
	if got := Message(err); !strings.Contains(got, "answers with 502 (Bad Gateway)") || strings.Contains(got, "html") {
		t.Errorf("got %q", got)
	}
}
