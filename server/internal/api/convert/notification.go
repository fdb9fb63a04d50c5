package convert

import (
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/notifications"
)

var notificationKinds = map[notifications.Kind]gamesv1.NotificationKind{
	notifications.Ready:    gamesv1.NotificationKind_NOTIFICATION_KIND_READY,
	notifications.Invited:  gamesv1.NotificationKind_NOTIFICATION_KIND_INVITED,
	notifications.Started:  gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED,
	notifications.YourTurn: gamesv1.NotificationKind_NOTIFICATION_KIND_YOUR_TURN,
	notifications.Ended:    gamesv1.NotificationKind_NOTIFICATION_KIND_ENDED,
}

// Notification converts a notification about m.
func (v Viewer) Notification(kind notifications.Kind, m match.Summary) *gamesv1.WatchNotificationsResponse {
	out := &gamesv1.WatchNotificationsResponse{Kind: notificationKinds[kind]}
	if kind != notifications.Ready {
		out.Match = v.Summary(m)
	}
	return out
}
