package browser

import (
	"crypto/rand"
	"net"
	"net/http"
	"sync/atomic"
)

const linkPrefix = "/signin/"

// addOneTimeLink returns a secret link to the listener, which mux must serve. Its first use leads
// to target, and then calls used. Later ones lead to the page, where a browser is still signed in if it was.
//
// Such a link may go where a token must not, as in a browser's history.
func addOneTimeLink(mux *http.ServeMux, listener net.Listener, target string, used func()) string {
	path := linkPrefix + rand.Text()
	var spent atomic.Bool
	mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
		if spent.Swap(true) {
			redirectToPage(w, r)
			return
		}
		redirect(w, target)
		used()
	})
	return "http://" + listener.Addr().String() + path
}

func redirectToPage(w http.ResponseWriter, _ *http.Request) { redirect(w, "/") }

// redirect has sent all of its answer when it returns, so the server may then be closed.
func redirect(w http.ResponseWriter, target string) {
	w.Header().Set("Location", target)
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Length", "0")
	w.WriteHeader(http.StatusSeeOther)
	_ = http.NewResponseController(w).Flush() // it fails only if the browser has gone
}
