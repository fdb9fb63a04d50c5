// Stream plays through the Play stream and prints every move. Its session
// resumes after a dropped connection.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/examples/go/internal/launch"
	"github.com/gamesd/gamesd/client/examples/go/internal/strategy"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func main() { launch.Run(play) }

func play(ctx context.Context, c *client.Client, id string) (*gamesv1.Match, error) {
	session, err := c.Play(ctx, &gamesv1.Attach{MatchId: id, AfterSequence: new(int32(0)), IncludeLegalMoves: true})
	if err != nil {
		return nil, err
	}
	defer session.Close()
	for {
		update, err := session.Next(ctx)
		if errors.Is(err, io.EOF) {
			return session.Match(), nil
		}
		if err != nil {
			return nil, err
		}
		if moved := update.Event.GetMoved(); moved != nil {
			fmt.Printf("%d: seat %d plays %s\n", update.Event.GetSequence(), moved.GetSeat(), moved.GetMove().GetNotation())
		}
		if update.Lost {
			fmt.Fprintf(os.Stderr, "connection lost; resuming after %d\n", update.Match.GetSequence())
		} else if match := session.Match(); match.GetYourTurn() {
			if _, err := session.Act(ctx, strategy.Choose(match)); err != nil && !isRecoverable(err) {
				return nil, err
			}
		}
	}
}

// isRecoverable tells whether a failed move can be ignored, because later
// updates will show how the match stands.
func isRecoverable(err error) bool {
	switch client.Reason(err) {
	case gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE, gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER:
		return true
	case gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED:
		return false
	}
	return status.Code(err) == codes.Unavailable
}
