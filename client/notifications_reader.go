package client

import (
	"context"
	"errors"
	"io"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errNotificationsEnded = status.Error(codes.Unavailable, "the stream of notifications ended")

// A notificationReader fills a NotificationStream's queue from one RPC after another.
type notificationReader struct {
	client *Client
	queue  chan<- *gamesv1.WatchNotificationsResponse
	told   map[string]toldOfMatch // by the id of each unfinished match
	ready  bool                   // READY has been queued

	rpc    gamesv1.NotificationService_WatchNotificationsClient
	endRPC context.CancelFunc
	first  *gamesv1.WatchNotificationsResponse
	// foundEnded has the matches whose end GetMatch showed. The open RPC may yet mention them.
	foundEnded map[string]bool
}

// A toldOfMatch has the match's sequence in the last notification of each kind.
type toldOfMatch map[gamesv1.NotificationKind]int32

// open starts an RPC, and waits for its first message, since a refusal comes in its place.
func (r *notificationReader) open(ctx context.Context) (err error) {
	ctx, r.endRPC = context.WithCancel(ctx)
	if r.rpc, err = r.client.Notifications.WatchNotifications(ctx, &gamesv1.WatchNotificationsRequest{}); err == nil {
		r.first, err = r.receive()
	}
	if err != nil {
		r.endRPC()
	}
	return err
}

func (r *notificationReader) receive() (*gamesv1.WatchNotificationsResponse, error) {
	n, err := r.rpc.Recv()
	if errors.Is(err, io.EOF) {
		err = errNotificationsEnded
	}
	return n, err
}

// follow returns the first error that a new RPC would not mend.
func (r *notificationReader) follow(ctx context.Context) error {
	for {
		err := r.read(ctx)
		r.endRPC()
		if mayReopen(err) {
			err = r.client.reopen(ctx, r.open)
		}
		if err != nil {
			return err
		}
	}
}

// read queues the news of the open RPC, and returns why that ended.
func (r *notificationReader) read(ctx context.Context) (err error) {
	r.foundEnded = map[string]bool{}
	n, mentioned := r.first, map[string]bool{}
	for n.GetKind() != gamesv1.NotificationKind_NOTIFICATION_KIND_READY {
		mentioned[n.GetMatch().GetId()] = true
		if n, err = r.forward(ctx, n); err != nil {
			return err
		}
	}
	for id := range r.told {
		if !mentioned[id] {
			if err := r.tellIfEnded(ctx, id); err != nil {
				return err
			}
		}
	}
	for err == nil {
		n, err = r.forward(ctx, n)
	}
	return err
}

// forward tells n, and returns the notification after it.
func (r *notificationReader) forward(ctx context.Context, n *gamesv1.WatchNotificationsResponse) (*gamesv1.WatchNotificationsResponse, error) {
	if err := r.tell(ctx, n); err != nil {
		return nil, err
	}
	return r.receive()
}

// tellIfEnded makes up for an end that came while no RPC was open.
func (r *notificationReader) tellIfEnded(ctx context.Context, id string) error {
	response, err := r.client.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	switch {
	case status.Code(err) == codes.NotFound: // the server has gone back to a backup
		delete(r.told, id)
		return nil
	case !isOver(response.GetMatch()):
		return err
	}
	err = r.tell(ctx, &gamesv1.WatchNotificationsResponse{Kind: gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED, Match: response.GetMatch()})
	r.foundEnded[id] = true
	return err
}

// tell queues n, unless it is a repeat.
func (r *notificationReader) tell(ctx context.Context, n *gamesv1.WatchNotificationsResponse) error {
	if !r.record(n) {
		return nil
	}
	select {
	case r.queue <- n:
		return nil
	case <-ctx.Done():
		return contextError(ctx)
	}
}

func (r *notificationReader) record(n *gamesv1.WatchNotificationsResponse) (isNew bool) {
	kind, id, sequence := n.GetKind(), n.GetMatch().GetId(), n.GetMatch().GetSequence()
	last, told := r.told[id][kind]
	switch {
	case r.foundEnded[id]:
		return false
	case kind == gamesv1.NotificationKind_NOTIFICATION_KIND_READY:
		isNew, r.ready = !r.ready, true
		return isNew
	case kind == gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED:
		delete(r.told, id)
		return true
	case told && (kind == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED || sequence <= last):
		return false
	case r.told[id] == nil:
		r.told[id] = toldOfMatch{}
	}
	r.told[id][kind] = sequence
	return true
}
