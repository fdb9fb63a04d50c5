package browser

import (
	"context"
	"fmt"
	"html"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/pkg/browser"

	"github.com/gamesd/gamesd/server/disk"
)

// browserTimeout is long enough for a browser to start.
const browserTimeout = 10 * time.Second

// silenceOpener keeps the opener's output out of gamecli's.
var silenceOpener = sync.OnceFunc(func() { browser.Stdout, browser.Stderr = nil, nil })

// open leads a browser to target, through a one-time link that it adds to the listener's mux. It returns once
// the browser has come, none will, or ctx ends. A failure needs no message: many machines have no browser,
// and a link has been printed.
func open(ctx context.Context, mux *http.ServeMux, listener net.Listener, target string) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Other users can list a browser's arguments, so the link goes in a file that they cannot read.
	file, err := writeRedirect(addOneTimeLink(mux, listener, target, stop))
	if err != nil {
		return
	}
	defer os.Remove(file)
	silenceOpener()
	go func() { // the opener may not return until the browser exits
		if browser.OpenFile(file) != nil {
			stop()
		}
	}()
	<-ctx.Done()
}

// writeRedirect writes a private page that leads to link, and returns its path.
// It is in the home directory because a browser that is a snap can read neither /tmp nor a hidden folder.
func writeRedirect(link string) (path string, err error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	path = filepath.Join(home, fmt.Sprintf("gamecli-sign-in-%d.html", rand.Uint32()))
	page := fmt.Appendf(nil, `<!doctype html><meta http-equiv="refresh" content="0;url=%s">`, html.EscapeString(link))
	return path, disk.Replace(disk.OS, path, page)
}

// openRemote is open for a target on another server. It listens for itself, and gives up on a browser that does not come.
func openRemote(ctx context.Context, target string) error {
	listener, err := listenOn(0)
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := context.WithTimeout(ctx, browserTimeout)
	defer stop()
	mux := http.NewServeMux()
	go func() { _ = serve(ctx, listener, mux) }() // if it fails, the browser does not come
	open(ctx, mux, listener, target)
	return nil
}
