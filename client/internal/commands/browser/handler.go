package browser

import (
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/gamesd/gamesd/client/web"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// apiPrefix begins the path of every public RPC, and of none of the operator's.
const apiPrefix = "/games.v1."

// newHandler serves the page, the one-time links and the embedded server's API, to that page alone.
func newHandler(api http.Handler, links *http.ServeMux) http.Handler {
	links.HandleFunc(linkPrefix, redirectToPage) // those of an earlier run
	page := web.Handler()
	api = requireKnownToken(api)
	return requireLoopbackHost(http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, apiPrefix):
			api.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, linkPrefix):
			links.ServeHTTP(w, r)
		default:
			page.ServeHTTP(w, r)
		}
	})))
}

// requireLoopbackHost stops DNS rebinding: a site whose name has come to resolve to
// 127.0.0.1 passes for the same origin, but still sends that name. Any port will do,
// so that a forwarded one works.
func requireLoopbackHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "gamecli web answers only as 127.0.0.1 or localhost: open the link that it printed", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// requireKnownToken keeps out the machine's other users, who can reach the port but
// cannot read the profile. The server refuses a token that it does not know, except in
// Register and SignIn; so it is enough to refuse those, and calls with no token. GetDevice tells
// those nothing but that they have none.
func requireKnownToken(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == gamesv1.PlayerService_Register_FullMethodName:
			refuse(w, "INVALID_TOKEN", "names are not registered from this page: open the link that gamecli web prints, with --name for a new name")
		case r.URL.Path == gamesv1.PlayerService_RotateToken_FullMethodName: // gamecli would be left with the old one
			refuse(w, "NOT_ALLOWED", "the token is gamecli's: replace it with gamecli token --rotate, and run gamecli web again")
		case r.URL.Path == gamesv1.PlayerService_AddDevice_FullMethodName, r.URL.Path == gamesv1.PlayerService_RemoveDevice_FullMethodName:
			// A device's token would outlast the command, and its cookie would go to every port of 127.0.0.1.
			refuse(w, "NOT_ALLOWED", "this page has no devices: its sign-in lasts until gamecli web ends")
		case r.URL.Path == gamesv1.PlayerService_SetPassword_FullMethodName, r.URL.Path == gamesv1.PlayerService_SignIn_FullMethodName:
			refuse(w, "NOT_ALLOWED", "this page has no passwords: the link that gamecli web prints signs you in")
		case r.URL.Path == gamesv1.PlayerService_DeletePlayer_FullMethodName: // gamecli would be left with the token
			refuse(w, "NOT_ALLOWED", "the player is gamecli's: delete it with gamecli delete-account")
		case r.Header.Get("Authorization") == "" && r.URL.Path != gamesv1.PlayerService_GetDevice_FullMethodName:
			refuse(w, "INVALID_TOKEN", "you are not signed in: open the link that gamecli web printed")
		default:
			api.ServeHTTP(w, r)
		}
	})
}

// withSession lets session stand for the player's token, for as long as the handler is served. The
// page keeps what it is given, where whatever next listens on the port can read it.
func withSession(api http.Handler, session, token string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+session)) == 1 {
			r = r.Clone(r.Context())
			r.Header.Set("Authorization", "Bearer "+token)
		}
		api.ServeHTTP(w, r)
	})
}

// refuse answers with an error in the form of the Connect protocol. Without a reason, the
// page would take it for a lost connection.
func refuse(w http.ResponseWriter, reason, message string) {
	w.Header().Set("Gamesd-Reason", reason)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusForbidden)
	_ = json.NewEncoder(w).Encode(map[string]string{"code": "permission_denied", "message": message}) // it fails only if the caller has gone
}
