package browser

import (
	"context"
	"sync"
	"time"

	"github.com/pkg/browser"
)

// openerTimeout is long enough for the system's opener to start. One that has to
// start the browser too may not return until that exits.
const openerTimeout = 2 * time.Second

// silenceOpener keeps the opener's output, which may quote the link, out of gamecli's.
var silenceOpener = sync.OnceFunc(func() { browser.Stdout, browser.Stderr = nil, nil })

// open asks the system to show link in a browser. It reports no failure: many
// machines have no browser, and the link has been printed.
func open(ctx context.Context, link string) {
	silenceOpener()
	ctx, done := context.WithTimeout(ctx, openerTimeout)
	go func() {
		defer done()
		_ = browser.OpenURL(link)
	}()
	<-ctx.Done()
}
