package client

import (
	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Services are the generated clients of the server's services.
type Services struct {
	Rules         gamesv1.RulesServiceClient
	Matches       gamesv1.MatchServiceClient
	Players       gamesv1.PlayerServiceClient
	Analysis      gamesv1.AnalysisServiceClient
	Blocks        gamesv1.BlockServiceClient
	Pairing       gamesv1.PairingServiceClient
	Notifications gamesv1.NotificationServiceClient
	Ratings       gamesv1.RatingServiceClient
	Contests      gamesv1.ContestServiceClient
	Learning      gamesv1.LearningServiceClient
	Server        gamesv1.ServerServiceClient
}

// NewServices returns services that call conn, such as a wrapper of [Client.Conn].
func NewServices(conn grpc.ClientConnInterface) Services {
	return Services{
		Rules:         gamesv1.NewRulesServiceClient(conn),
		Matches:       gamesv1.NewMatchServiceClient(conn),
		Players:       gamesv1.NewPlayerServiceClient(conn),
		Analysis:      gamesv1.NewAnalysisServiceClient(conn),
		Blocks:        gamesv1.NewBlockServiceClient(conn),
		Pairing:       gamesv1.NewPairingServiceClient(conn),
		Notifications: gamesv1.NewNotificationServiceClient(conn),
		Ratings:       gamesv1.NewRatingServiceClient(conn),
		Contests:      gamesv1.NewContestServiceClient(conn),
		Learning:      gamesv1.NewLearningServiceClient(conn),
		Server:        gamesv1.NewServerServiceClient(conn),
	}
}
