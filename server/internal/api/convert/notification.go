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

	notifications.MatchChanged:   gamesv1.NotificationKind_NOTIFICATION_KIND_MATCH_CHANGED,
	notifications.ContestChanged: gamesv1.NotificationKind_NOTIFICATION_KIND_CONTEST_CHANGED,
	notifications.Renamed:        gamesv1.NotificationKind_NOTIFICATION_KIND_RENAMED,
}

// Notification converts a notification about m, which is zero for a kind that has no match.
func (v Viewer) Notification(kind notifications.Kind, m match.Summary) *gamesv1.WatchNotificationsResponse {
	out := &gamesv1.WatchNotificationsResponse{Kind: notificationKinds[kind]}
	if m.Setup != nil {
		out.Match = v.Summary(m)
	}
	return out
}
