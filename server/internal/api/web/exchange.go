package web

import (
	"context"
	"net/http"
	"sync"
	"time"
)

const (
	// writeTimeout is how long a caller may take to read one message, or one file of the page.
	writeTimeout = time.Minute
	// closeTimeout is how long a call waits for its caller to take the status after an interrupt,
	// or to finish sending a request that nobody will read.
	closeTimeout = 2 * time.Second
)

// An exchange sets the deadlines of a call's request and response. The server's own would cut
// off a call that waits, so these apply only while the call waits for its caller.
//
// Setting a deadline fails only if the connection is closed, which the next transfer reports.
type exchange struct {
	request  *http.Request
	header   http.Header
	response *http.ResponseController

	mu                    sync.Mutex
	reading, hasRead      bool
	readInterrupted       bool
	interrupted, finished bool
}

func newExchange(w http.ResponseWriter, r *http.Request) *exchange {
	e := &exchange{request: r, header: w.Header(), response: http.NewResponseController(w)}
	_ = e.response.SetReadDeadline(time.Time{})
	_ = e.response.SetWriteDeadline(time.Time{})
	return e
}

// read has no deadline: the handler knows how long a message may take, and interrupts.
func (e *exchange) read(receive func() error) error {
	e.mu.Lock()
	stopped := e.interrupted || e.finished
	e.reading = !stopped
	e.mu.Unlock()
	if stopped {
		return context.Canceled
	}
	err := receive()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reading, e.hasRead = false, err == nil
	return err
}

func (e *exchange) write(send func() error) error {
	e.setWriteDeadline(time.Now().Add(writeTimeout))
	err := send()
	if err == nil {
		e.setWriteDeadline(time.Time{})
	}
	return err
}

func (e *exchange) setWriteDeadline(deadline time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.interrupted {
		_ = e.response.SetWriteDeadline(deadline)
	}
}

func (e *exchange) interrupt() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.finished || e.interrupted {
		return
	}
	e.interrupted, e.readInterrupted = true, e.reading
	if e.reading {
		_ = e.response.SetReadDeadline(time.Now())
	}
	_ = e.response.SetWriteDeadline(time.Now().Add(closeTimeout))
}

// endCall bounds what is left to do once the call's handler has returned.
func (e *exchange) endCall() {
	e.setWriteDeadline(time.Now().Add(writeTimeout))
	e.mu.Lock()
	defer e.mu.Unlock()
	// Under HTTP/1, a read that times out cancels every later request on its connection, and the
	// rest of a request must be read before the next. Closing also lets the status go out at once.
	if e.request.ProtoMajor < 2 && (e.readInterrupted || !e.hasRead) {
		e.header.Set("Connection", "close")
		_ = e.response.SetReadDeadline(time.Now().Add(closeTimeout))
	}
}

// finish must be called before ServeHTTP returns, after which the response is not ours to touch.
func (e *exchange) finish() {
	e.setWriteDeadline(time.Now().Add(writeTimeout)) // for what net/http still has in its buffer
	e.mu.Lock()
	defer e.mu.Unlock()
	e.finished = true
}
