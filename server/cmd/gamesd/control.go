package main

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/server"
	"github.com/gamesd/gamesd/server/internal/api/control"
)

// A controlAction is the work of a command that a server carries out.
type controlAction func(cmd *cobra.Command, client control.ControlServiceClient, args []string) error

// onServer returns a command's RunE.
func onServer(at *location, action controlAction) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return withServer(cmd.Context(), at, func(client control.ControlServiceClient) error { return action(cmd, client, args) })
	}
}

// withServer calls use with a client of the server that holds the data directory. If none does, or the
// store is in a database, it starts one of its own.
func withServer(ctx context.Context, at *location, use func(control.ControlServiceClient) error) (err error) {
	embedded := server.EmbedStore(at.url, nil)
	if !at.inDatabase() {
		// The server would create a store in a directory whose name was mistyped.
		if err := directoryStore(at.dir).Exists(); err != nil {
			return err
		}
		embedded = server.EmbedForOperator(at.dir, nil)
	}
	defer func() { err = errors.Join(err, embedded.Close()) }()
	socket, err := embedded.Dial(ctx)
	if err != nil {
		return err
	}
	return withControl(socket, use)
}

// withControl calls use with a client on a connection to a server's private socket.
func withControl(socket net.Conn, use func(control.ControlServiceClient) error) error {
	conn, err := grpc.NewClient("passthrough:///private",
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return socket, nil }))
	if err != nil {
		return err
	}
	defer conn.Close()
	switch err := use(control.NewControlServiceClient(conn)); {
	case err == nil:
		return nil
	case status.Code(err) == codes.Unimplemented:
		return errors.New("the server that is running is older than this command: restart it first")
	case status.Code(err) == codes.NotFound:
		return fmt.Errorf("%s: `gamesd players` lists them", status.Convert(err).Message())
	default:
		return errors.New(status.Convert(err).Message())
	}
}
