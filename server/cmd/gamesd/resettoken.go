package main

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/server"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

func resetTokenCommand(dataDir *string) *cobra.Command {
	return &cobra.Command{
		Use:   "reset-token NAME",
		Short: "Give a player a new token, and print it",
		Long: `Give a player a new token, and print it. The old one stops working at once.
It makes no difference whether the server is running.`,
		Args: oneArgument,
		RunE: func(cmd *cobra.Command, args []string) error {
			token, err := resetToken(cmd.Context(), *dataDir, args[0])
			if token != "" {
				fmt.Fprintln(cmd.OutOrStdout(), token)
			}
			return err
		},
	}
}

func resetToken(ctx context.Context, dataDir, name string) (token string, err error) {
	if !disk.OS.IsDir(datadir.JournalDir(dataDir)) {
		return "", fmt.Errorf("%s holds no store: give the server's directory with --data", dataDir)
	}
	embedded := server.Embed(dataDir, nil)
	defer func() { err = errors.Join(err, embedded.Close()) }()
	socket, err := embedded.Dial(ctx)
	if err != nil {
		return "", err
	}
	conn, err := grpc.NewClient("passthrough:///private",
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return socket, nil }))
	if err != nil {
		return "", err
	}
	defer conn.Close()
	resp, err := control.NewControlServiceClient(conn).ResetToken(ctx, &control.ResetTokenRequest{Name: name})
	if err != nil {
		return "", errors.New(status.Convert(err).Message())
	}
	return resp.GetToken(), nil
}
