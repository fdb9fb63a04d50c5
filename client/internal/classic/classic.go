// Package classic implements the original interface of each game: a filter for
// 2048, a line protocol for Alak and a Spanish menu program for Diamantes. They
// only read and print; the server applies every rule.
package classic

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ErrBadInput says that some input was rejected, and has been reported already.
var ErrBadInput = errors.New("some of the input was refused")

// A Console is where a program reads and writes.
type Console struct {
	// ReadLine shows the prompt, which is empty unless Terminal, and returns the
	// next line. Its errors are those of an input.Reader.
	ReadLine func(prompt string) (string, error)
	Out, Err io.Writer
	// Terminal says that a person is typing, and that what they type shows in Out.
	Terminal bool
}

const (
	rateLimitDelay    = 100 * time.Millisecond
	rateLimitAttempts = 30
)

// applyMoves asks the server for the position after the moves. Piped input can
// exceed the server's rate limit, so it waits and retries instead of failing.
func applyMoves(ctx context.Context, c *client.Client, game, position string, moves ...*gamesv1.Move) (response *gamesv1.ApplyMovesResponse, err error) {
	err = retry.Do(ctx, whileLimited, func() error {
		response, err = c.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: game, Position: position, Moves: moves})
		return err
	})
	return response, err
}

func whileLimited(attempt int, err error) (time.Duration, bool) {
	return rateLimitDelay, attempt < rateLimitAttempts && client.Reason(err) == gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED
}

// isInputError tells whether the server rejected a position or a move.
func isInputError(err error) bool {
	switch client.Reason(err) {
	case gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST,
		gamesv1.ErrorReason_ERROR_REASON_INVALID_POSITION,
		gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE,
		gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER:
		return true
	}
	return false
}

// winner returns the seat that won, or 0.
func winner(outcome *gamesv1.Outcome) int32 {
	for i, result := range outcome.GetResults() {
		if result == gamesv1.Result_RESULT_WIN {
			return int32(i + 1)
		}
	}
	return 0
}

// truncate shortens typed text for a message. The classic programs' output is
// fixed, and cuts text shorter than gamecli's own messages do.
func truncate(text string) string {
	if short := fmt.Sprintf("%.24s", text); short != text {
		return short + "..."
	}
	return text
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
