package rpc

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/server/internal/api/control"
)

// controlService answers the operator's commands, on the private socket alone.
type controlService struct {
	control.UnimplementedControlServiceServer
	*Backend
}

func (s controlService) ResetToken(ctx context.Context, req *control.ResetTokenRequest) (*control.ResetTokenResponse, error) {
	token, link, err := s.Accounts.ResetToken(ctx, req.GetName())
	return &control.ResetTokenResponse{Token: token, LinkToken: link, PageUrl: s.Accounts.PageURL}, err
}

func (s controlService) GetStatus(context.Context, *control.GetStatusRequest) (*control.GetStatusResponse, error) {
	writable, _ := s.Log.Writable()
	return &control.GetStatusResponse{
		ProcessId: int64(os.Getpid()), Version: s.Version, Uptime: durationpb.New(time.Since(s.StartTime)), Writable: writable,
		Players: int32(s.State.Players.Len()), LiveMatches: int32(s.State.Listing.Len()),
		Streams: int32(s.Metrics.OpenStreams()), ThinkingQueue: int32(s.Pool.Searches()), DamageMet: s.Metrics.DamageMet() > 0,
	}, nil
}

func (s controlService) SetBanned(ctx context.Context, req *control.SetBannedRequest) (*control.SetBannedResponse, error) {
	before, err := s.Accounts.SetBanned(ctx, req.GetName(), req.GetBanned())
	if err != nil {
		return nil, err
	}
	ended, err := s.Scheduler.ResignFor(before.ID)
	if err = cmp.Or(err, s.Contests.WithdrawBarred(ctx, before.ID)); err != nil {
		return nil, fmt.Errorf("that is done, but not all of %s's matches and contests could be ended: %w", before.Name, err)
	}
	return &control.SetBannedResponse{Name: before.Name, Changed: before.Banned != req.GetBanned(), EndedMatches: int32(ended)}, nil
}

func (s controlService) RenamePlayer(ctx context.Context, req *control.RenamePlayerRequest) (*control.RenamePlayerResponse, error) {
	before, after, err := s.Accounts.Rename(ctx, req.GetName(), req.GetNewName())
	return &control.RenamePlayerResponse{OldName: before, NewName: after}, err
}

func (s controlService) CreateInvite(ctx context.Context, _ *control.CreateInviteRequest) (*control.CreateInviteResponse, error) {
	code, err := s.Accounts.CreateInvite(ctx)
	return &control.CreateInviteResponse{Code: code, Needed: s.Access.NeedsInvite()}, err
}

func (s controlService) EndInvite(ctx context.Context, req *control.EndInviteRequest) (*control.EndInviteResponse, error) {
	id, err := s.Accounts.EndInvite(ctx, req.GetCodeOrId())
	return &control.EndInviteResponse{Id: id}, err
}
