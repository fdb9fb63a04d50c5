package rpc

import (
	"time"

	"google.golang.org/grpc/codes"
	_ "google.golang.org/grpc/encoding/gzip" // gRPC applies maxRequest to what it unpacks
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// receiveTimeout is how long a request may take to arrive, while it holds a place in a queue.
const receiveTimeout = time.Minute

var (
	errSlowRequest  = refusal.LimitExceeded.Because("the limit is %v for a request to arrive: send it again", receiveTimeout)
	errLargeMessage = refusal.LimitExceeded.Because("the limit is %d KiB for a message on a stream", access.RequestBytes>>10)
)

// RecvMsg receives a message within the caller's limits. If that is the call's one request, it
// returns only when it is the call's turn to run.
func (c *call) RecvMsg(into any) error {
	message := into.(proto.Message)
	if !c.method.ClientStreams {
		return c.receiveRequest(message)
	}
	var wire rawMessage
	if err := c.awaitPeer(c.receiveStreamed, &wire); err != nil {
		return err
	}
	return c.decodeStreamed(wire, message)
}

func (c *call) receiveRequest(req proto.Message) error {
	limits := c.backend.Access
	if c.method.cost == bulk {
		// While these wait, flow control leaves most of their requests with the sender.
		if err := c.releaseAtEnd(limits.Enqueue(c.ctx, c.caller, access.Bulk)); err != nil {
			return err
		}
		_, err := c.receive(req)
		return err
	}

	release, err := limits.Enqueue(c.ctx, c.caller, access.Receiving)
	if err != nil {
		return err
	}
	size, err := c.receive(req)
	if size > streamWindow {
		c.atEnd(release)
	} else {
		release()
	}
	if err != nil {
		return err
	}
	return c.awaitTurn(req)
}

// awaitTurn counts the call against the limit that its cost calls for.
func (c *call) awaitTurn(req proto.Message) error {
	cost := c.method.cost
	if req, ok := req.(interface{ GetWaitForTurn() bool }); ok && req.GetWaitForTurn() {
		cost = waits
	}
	switch cost {
	case waits:
		return c.becomeLongLived()
	case ordinary:
		return c.releaseAtEnd(c.backend.Access.Enqueue(c.ctx, c.caller, access.Reads))
	}
	return nil
}

func (c *call) receive(req proto.Message) (size int, err error) {
	var wire rawMessage
	timeout := time.AfterFunc(receiveTimeout, func() { c.abort(errSlowRequest) })
	err = c.awaitPeer(c.receiveRaw, &wire)
	if timeout.Stop(); err != nil {
		return 0, err
	}
	return len(wire), c.decode(wire, req)
}

// receiveRaw receives a *rawMessage, and counts its size against the caller's rate.
func (c *call) receiveRaw(into any) error {
	err := c.ServerStream.RecvMsg(into)
	if err == nil {
		c.backend.Access.Charge(c.caller, len(*into.(*rawMessage))/access.RequestBytes)
	} else if status.Code(err) == codes.ResourceExhausted { // gRPC may have unpacked so much to find that out
		c.backend.Access.Charge(c.caller, maxRequest/access.RequestBytes)
	}
	return err
}

// receiveStreamed is receiveRaw for one of a stream's messages. Those wait in no queue, so
// it drops one that is large.
func (c *call) receiveStreamed(into any) error {
	err := c.receiveRaw(into)
	if wire := into.(*rawMessage); len(*wire) > access.RequestBytes {
		*wire = nil
		return errLargeMessage
	}
	return err
}

// decodeStreamed decodes one of a stream's messages. Each after the first counts as a request.
func (c *call) decodeStreamed(wire rawMessage, into proto.Message) error {
	if c.hasReceived {
		if err := c.backend.Access.WaitForRate(c.ctx, c.caller); err != nil {
			return err
		}
	}
	c.hasReceived = true
	return c.decode(wire, into)
}

func (c *call) decode(wire rawMessage, into proto.Message) error {
	return c.backend.Pool.RunShort(c.ctx, len(wire) > access.RequestBytes/4, func() error {
		return decodeRequest(wire, c.isJSON(), into)
	})
}
