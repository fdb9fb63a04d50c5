// Package web is the browser client, as built files and the handler that serves them.
package web

import (
	"embed"
	"net/http"
	"strings"
	"sync"
)

//go:embed dist
var dist embed.FS

const (
	indexPath    = "/index.html"
	assetsPrefix = "/assets/"
	hashedPrefix = "/assets/hashed/" // each file there is named by a hash of its content
)

// routes are the paths for which the page has a screen, as patterns of [http.ServeMux].
var routes = []string{"/{$}", "/m/{id}", "/c/{id}", "/p/{name}", "/leaders", "/contests", "/account", "/new/{game}"}

// contentSecurityPolicy lets the page use only its own files and its own server,
// since it keeps a token and shows text that other players wrote.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; " +
	"manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Handler serves the page at each of its routes, and its files under /assets/.
// Any other path gets the page with status 404, and the page says what is missing.
// It answers only GET and HEAD. The first request compresses the files.
func Handler() http.Handler {
	mux := sync.OnceValue(newMux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		mux().ServeHTTP(w, r)
	})
}

func newMux() *http.ServeMux {
	files := loadFiles()
	index := files[indexPath]
	mux := http.NewServeMux()
	for _, route := range routes {
		mux.Handle("GET "+route, index)
	}
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		switch asset, found := files[r.URL.Path]; {
		case !strings.HasPrefix(r.URL.Path, assetsPrefix):
			index.serveAsNotFound(w, r)
		case found:
			asset.ServeHTTP(w, r)
		default:
			http.NotFound(w, r)
		}
	})
	return mux
}
