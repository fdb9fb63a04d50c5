package rpc

import (
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	reflectionalphapb "google.golang.org/grpc/reflection/grpc_reflection_v1alpha"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

// A cost says which of a caller's limits a call counts against, besides that on the rate of requests.
// A call with wait_for_turn counts as one that waits.
type cost int

const (
	ordinary cost = iota // it takes its turn among the caller's ordinary calls
	quick                // it takes no turn: it is mostly a wait for the disk, no work at all, or the operator's
	bulk                 // it carries whole games, and takes its turn among such calls before its request is read
	waits                // it may take long, and counts as an open stream once its request is read
	streams              // it counts as an open stream from the start
)

// costs has a row for every RPC.
var costs = map[string]cost{
	gamesv1.AnalysisService_ChooseMove_FullMethodName:  waits,
	gamesv1.AnalysisService_Analyze_FullMethodName:     waits,
	gamesv1.AnalysisService_ReviewMatch_FullMethodName: streams,
	gamesv1.AnalysisService_RunArena_FullMethodName:    streams,

	gamesv1.BlockService_BlockPlayer_FullMethodName:        ordinary,
	gamesv1.BlockService_UnblockPlayer_FullMethodName:      ordinary,
	gamesv1.BlockService_ListBlockedPlayers_FullMethodName: ordinary,

	gamesv1.ContestService_CreateContest_FullMethodName:      ordinary,
	gamesv1.ContestService_JoinContest_FullMethodName:        ordinary,
	gamesv1.ContestService_AcknowledgeResult_FullMethodName:  ordinary,
	gamesv1.ContestService_PauseEntry_FullMethodName:         ordinary,
	gamesv1.ContestService_LeaveContest_FullMethodName:       ordinary,
	gamesv1.ContestService_RemoveEntrant_FullMethodName:      ordinary,
	gamesv1.ContestService_StartContest_FullMethodName:       ordinary,
	gamesv1.ContestService_StopContest_FullMethodName:        ordinary,
	gamesv1.ContestService_GetContest_FullMethodName:         ordinary,
	gamesv1.ContestService_WatchContest_FullMethodName:       streams,
	gamesv1.ContestService_ListContests_FullMethodName:       ordinary,
	gamesv1.ContestService_ListContestMatches_FullMethodName: ordinary,
	gamesv1.ContestService_GetSchedule_FullMethodName:        ordinary,
	gamesv1.ContestService_ReportGames_FullMethodName:        bulk,
	gamesv1.ContestService_ExportContest_FullMethodName:      ordinary,

	gamesv1.LearningService_ListPositions_FullMethodName: ordinary,
	gamesv1.LearningService_ViewRecord_FullMethodName:    bulk,
	gamesv1.LearningService_RetryMatch_FullMethodName:    ordinary,
	gamesv1.LearningService_ContinueMatch_FullMethodName: ordinary,
	gamesv1.LearningService_GetPuzzle_FullMethodName:     waits,
	gamesv1.LearningService_StartPuzzle_FullMethodName:   waits,

	gamesv1.MatchService_CreateMatch_FullMethodName: quick,
	gamesv1.MatchService_JoinMatch_FullMethodName:   ordinary,
	gamesv1.MatchService_GetMatch_FullMethodName:    ordinary,
	gamesv1.MatchService_ListMatches_FullMethodName: ordinary,
	gamesv1.MatchService_Act_FullMethodName:         quick,
	gamesv1.MatchService_Play_FullMethodName:        streams,
	gamesv1.MatchService_WatchMatch_FullMethodName:  streams,
	gamesv1.MatchService_SaveMatch_FullMethodName:   ordinary,
	gamesv1.MatchService_LoadMatch_FullMethodName:   ordinary,
	gamesv1.MatchService_ExportMatch_FullMethodName: ordinary,
	gamesv1.MatchService_ImportMatch_FullMethodName: bulk,

	gamesv1.NotificationService_WatchNotifications_FullMethodName: streams,

	gamesv1.PairingService_FindMatch_FullMethodName: waits,
	gamesv1.PairingService_ListPools_FullMethodName: ordinary,
	gamesv1.PairingService_Rematch_FullMethodName:   ordinary,

	gamesv1.PlayerService_Register_FullMethodName:     quick,
	gamesv1.PlayerService_GetPlayer_FullMethodName:    ordinary,
	gamesv1.PlayerService_RotateToken_FullMethodName:  quick,
	gamesv1.PlayerService_AddDevice_FullMethodName:    quick,
	gamesv1.PlayerService_GetDevice_FullMethodName:    quick,
	gamesv1.PlayerService_ListDevices_FullMethodName:  ordinary,
	gamesv1.PlayerService_RemoveDevice_FullMethodName: quick,
	gamesv1.PlayerService_SetPassword_FullMethodName:  waits,
	gamesv1.PlayerService_SignIn_FullMethodName:       waits,
	gamesv1.PlayerService_DeletePlayer_FullMethodName: quick,
	gamesv1.PlayerService_GetScores_FullMethodName:    ordinary,

	gamesv1.RatingService_ListLeaders_FullMethodName: ordinary,
	gamesv1.RatingService_GetProfile_FullMethodName:  ordinary,

	gamesv1.RulesService_ListGames_FullMethodName:   ordinary,
	gamesv1.RulesService_NewPosition_FullMethodName: ordinary,
	gamesv1.RulesService_ListMoves_FullMethodName:   ordinary,
	gamesv1.RulesService_ApplyMoves_FullMethodName:  bulk,

	gamesv1.ServerService_GetServer_FullMethodName: ordinary,

	control.ControlService_ResetToken_FullMethodName:   quick,
	control.ControlService_GetStatus_FullMethodName:    quick,
	control.ControlService_SetBanned_FullMethodName:    quick,
	control.ControlService_RenamePlayer_FullMethodName: quick,
	control.ControlService_DeletePlayer_FullMethodName: quick,
	control.ControlService_CreateInvite_FullMethodName: quick,
	control.ControlService_EndInvite_FullMethodName:    quick,

	healthpb.Health_Check_FullMethodName: quick,
	healthpb.Health_List_FullMethodName:  ordinary,
	healthpb.Health_Watch_FullMethodName: streams,

	reflectionpb.ServerReflection_ServerReflectionInfo_FullMethodName:      streams,
	reflectionalphapb.ServerReflection_ServerReflectionInfo_FullMethodName: streams,
}
