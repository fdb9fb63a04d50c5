package classic

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const alakGame = "alak"

// RunAlak plays one game of Alak between two people on one input. It stores nothing.
func RunAlak(ctx context.Context, c *client.Client, console Console) error {
	deal, err := c.Rules.NewPosition(ctx, &gamesv1.NewPositionRequest{Game: alakGame})
	if err != nil {
		return err
	}
	game := &alak{client: c, console: console}
	for position := deal.GetPosition(); ; {
		if _, err := fmt.Fprintln(console.Out, drawAlak(position.GetAlak())); err != nil {
			return err
		}
		if position.GetOutcome() != nil {
			_, err := fmt.Fprintf(console.Out, "P%d WINS\n", winner(position.GetOutcome()))
			return err
		}
		if position, err = game.turn(ctx, position); position == nil {
			return ignoreEOF(err)
		}
	}
}

type alak struct {
	client  *client.Client
	console Console
}

// turn reads lines until one is a legal move, and returns the position after it.
// The position is nil on quit or an error.
func (a *alak) turn(ctx context.Context, position *gamesv1.Position) (*gamesv1.Position, error) {
	for {
		line, err := a.console.ReadLine("")
		line = strings.TrimSpace(phrase.Fold(line))
		switch _, unreadable := errors.AsType[*input.LineError](err); {
		case unreadable:
			fmt.Fprintln(a.console.Err, err) // INVALID alone would blame the move
		case err != nil || strings.EqualFold(line, "quit"):
			return nil, err
		case line == "":
			continue
		default:
			next, err := applyMoves(ctx, a.client, alakGame, position.GetNotation(), &gamesv1.Move{Notation: line})
			if !isInputError(err) {
				return next.GetPosition(), err
			}
		}
		if _, err := fmt.Fprintln(a.console.Out, "INVALID"); err != nil {
			return nil, err
		}
	}
}

func drawAlak(board *gamesv1.AlakBoard) string {
	var line []byte
	for _, seat := range board.GetSlots() {
		line = append(line, "_xo"[seat])
	}
	return string(line)
}
