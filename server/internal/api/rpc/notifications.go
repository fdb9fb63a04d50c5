package rpc

import (
	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/notifications"
)

type notificationService struct {
	gamesv1.UnimplementedNotificationServiceServer
	*Backend
}

func (s notificationService) WatchNotifications(req *gamesv1.WatchNotificationsRequest, stream grpc.ServerStreamingServer[gamesv1.WatchNotificationsResponse]) error {
	ctx := stream.Context()
	player, err := playerOf(ctx)
	if err != nil {
		return err
	}
	viewer := s.viewer(ctx, req)
	return s.Notifications.Watch(ctx, player, req.GetIncludeChanges(), func(kind notifications.Kind, m match.Summary) error {
		return stream.Send(viewer.Notification(kind, m))
	})
}
