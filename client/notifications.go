package client

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// notificationBuffer is how far a NotificationStream reads ahead of Next.
const notificationBuffer = 64

// A NotificationStream follows the player's invitations, and the starts, turns and
// ends of all their matches. It is safe for concurrent use.
//
// It begins with the notifications that still hold, and then one of the kind READY.
// When the connection drops it opens the stream again, for as long as that takes,
// and gives what has changed meanwhile, with no second READY. Only a match that both
// came and went in that time is never mentioned.
//
// Nothing is repeated: each notification of a match has a higher sequence than the one
// before, except that YOUR_TURN may share that of STARTED. A match under way has
// STARTED once, even if it began before the stream did.
type NotificationStream struct {
	cancel context.CancelFunc
	queue  chan *gamesv1.WatchNotificationsResponse
	done   chan struct{}
	err    error // why the stream ended; set before queue is closed
}

// WatchNotifications opens the stream of the player whose token the client has. It
// lasts until ctx ends or [NotificationStream.Close] is called.
func (c *Client) WatchNotifications(ctx context.Context) (*NotificationStream, error) {
	ctx, cancel := context.WithCancel(ctx)
	s := &NotificationStream{cancel: cancel, queue: make(chan *gamesv1.WatchNotificationsResponse, notificationBuffer), done: make(chan struct{})}
	stream := &resumable[notification]{open: func(ctx context.Context) (receiver[notification], error) {
		return c.Notifications.WatchNotifications(ctx, &gamesv1.WatchNotificationsRequest{})
	}}
	first, err := stream.start(ctx)
	if err != nil {
		cancel()
		return nil, err
	}
	r := &notificationReader{client: c, queue: s.queue, latest: map[string]lastQueued{}}
	go func() {
		defer close(s.done)
		defer close(s.queue)
		if s.err = r.follow(ctx, stream, first); ctx.Err() != nil {
			s.err = errClosed
		}
		cancel()
	}()
	return s, nil
}

// Next waits for the next notification. One that has come already is returned even
// if ctx is done. Any error but ctx's is final, as when the player is banned.
func (s *NotificationStream) Next(ctx context.Context) (*gamesv1.WatchNotificationsResponse, error) {
	var n *gamesv1.WatchNotificationsResponse
	select {
	case n = <-s.queue:
	case <-ctx.Done():
		select {
		case n = <-s.queue:
		default:
			return nil, contextError(ctx)
		}
	}
	if n == nil {
		return nil, s.err
	}
	return n, nil
}

// Close ends the stream.
func (s *NotificationStream) Close() {
	s.cancel()
	<-s.done
}
