package web

import (
	"sync"
	"time"
)

// heartbeatHeader asks for an empty message whenever a stream has been quiet for heartbeatInterval.
// A browser cannot send pings, and has no other way to tell a quiet stream from a dead one.
const heartbeatHeader = "Gamesd-Heartbeat"

const heartbeatInterval = 2 * time.Second

// serveWithHeartbeats calls m.Serve, and meanwhile gives a stream heartbeats if its caller asks.
func (m Method) serveWithHeartbeats(s *Stream) error {
	if !s.unary && s.exchange.request.Header.Get(heartbeatHeader) != "" {
		s.heartbeat = &heartbeat{write: s.writeBytes, empty: []byte{}}
		if s.json {
			s.heartbeat.empty = []byte("{}")
		}
		defer s.heartbeat.stop()
	}
	return m.Serve(s)
}

// A heartbeat writes a stream's messages, and from the first of them on fills the pauses.
type heartbeat struct {
	write func([]byte) error
	empty []byte

	mu      sync.Mutex // held while writing
	timer   *time.Timer
	stopped bool
}

func (h *heartbeat) send(message []byte) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stopped {
		return nil
	}
	if err := h.write(message); err != nil {
		return err
	}
	if h.timer == nil {
		// After a failure the connection is closed, which ends the call.
		h.timer = time.AfterFunc(heartbeatInterval, func() { _ = h.send(h.empty) })
	}
	h.timer.Reset(heartbeatInterval)
	return nil
}

// stop returns once nothing more will be written.
func (h *heartbeat) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stopped = true; h.timer != nil {
		h.timer.Stop()
	}
}
