package client

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// rememberedEnds is how many finished matches a reader remembers. A server's stream is never
// more matches behind than that, so it cannot mention an older one.
const rememberedEnds = 1000

const (
	kindReady   = gamesv1.NotificationKind_NOTIFICATION_KIND_READY
	kindStarted = gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED
	kindEnded   = gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED
)

type notification = gamesv1.WatchNotificationsResponse

// A notificationReader fills a NotificationStream's queue with what is news.
type notificationReader struct {
	client *Client
	queue  chan<- *notification
	ready  bool                  // READY has been queued
	latest map[string]lastQueued // by id
	ended  []string              // the ids of the finished matches in latest, oldest first
}

// A lastQueued is the last notification that was queued for a match.
type lastQueued struct {
	kind     gamesv1.NotificationKind
	sequence int32
	started  bool // it or an earlier one was STARTED
}

// follow returns the error that ended the stream.
func (r *notificationReader) follow(ctx context.Context, stream *resumable[notification], got step[notification]) (err error) {
	var unmentioned map[string]bool // unfinished matches of which the open RPC has said nothing
	for ; err == nil; got, err = stream.next(ctx) {
		if got.lost != nil {
			continue
		}
		if got.opened {
			unmentioned = r.unfinished()
		}
		delete(unmentioned, got.message.GetMatch().GetId())
		if got.message.GetKind() == kindReady {
			if err := r.queueMissedEnds(ctx, unmentioned); err != nil {
				return err
			}
		}
		r.enqueue(ctx, got.message)
	}
	return err
}

func (r *notificationReader) unfinished() map[string]bool {
	ids := map[string]bool{}
	for id, last := range r.latest {
		if last.kind != kindEnded {
			ids[id] = true
		}
	}
	return ids
}

// queueMissedEnds makes up for the ends that came while no RPC was open.
func (r *notificationReader) queueMissedEnds(ctx context.Context, ids map[string]bool) error {
	for id := range ids {
		var response *gamesv1.GetMatchResponse
		err := retry.Do(ctx, untilRestored, func() (err error) {
			response, err = r.client.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
			return err
		})
		switch {
		case status.Code(err) == codes.NotFound: // the server has gone back to a backup
			delete(r.latest, id)
		case err != nil:
			return err
		case isOver(response.GetMatch()):
			r.enqueue(ctx, &notification{Kind: kindEnded, Match: response.GetMatch()})
		}
	}
	return nil
}

// enqueue queues n, unless it is a repeat or ctx ends.
func (r *notificationReader) enqueue(ctx context.Context, n *notification) {
	if r.record(n) {
		select {
		case r.queue <- n:
		case <-ctx.Done():
		}
	}
}

func (r *notificationReader) record(n *notification) (isNews bool) {
	kind, id, sequence := n.GetKind(), n.GetMatch().GetId(), n.GetMatch().GetSequence()
	last := r.latest[id]
	switch {
	case kind == kindReady:
		isNews, r.ready = !r.ready, true
		return isNews
	case last.kind == kindEnded, kind == kindStarted && last.started:
		return false
	case kind == kindEnded:
		if r.ended = append(r.ended, id); len(r.ended) > rememberedEnds {
			delete(r.latest, r.ended[0])
			r.ended = r.ended[1:]
		}
	case sequence < last.sequence, sequence == last.sequence && last.kind != kindStarted:
		return false
	}
	r.latest[id] = lastQueued{kind: kind, sequence: sequence, started: last.started || kind == kindStarted}
	return true
}
