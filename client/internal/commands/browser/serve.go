package browser

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/gamesd/gamesd/client/internal/failure"
)

// defaultPort is fixed because a browser keeps the page's storage by port. It is
// below the ports that systems give to outgoing connections.
const defaultPort = 20480

const readHeaderTimeout = 10 * time.Second

// listen listens on loopback. With no port it takes the default, or a free one if
// it cannot have that.
func listen(port *uint16) (net.Listener, error) {
	if port != nil {
		return listenOn(*port)
	}
	if listener, err := listenOn(defaultPort); err == nil {
		return listener, nil
	}
	return listenOn(0)
}

func listenOn(port uint16) (net.Listener, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)})
	if err != nil {
		return nil, failure.Errorf(failure.InvalidOption, "cannot listen on port %d (%v): give another --port, or 0 for any", port, errors.Unwrap(err))
	}
	return listener, nil
}

// serve answers requests until ctx ends. It then closes every connection at once,
// since the page's streams would never end by themselves.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: readHeaderTimeout}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
