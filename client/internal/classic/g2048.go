package classic

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	won2048  = `[["U","W","I","N"],["U","W","I","N"],["U","W","I","N"],["U","W","I","N"]]`
	lost2048 = `[["G","A","M","E"],["O","V","E","R"],["G","A","M","E"],["O","V","E","R"]]`
)

// Run2048 is the function move2048 as a filter: a board and a direction in, the
// next board out. It goes on after bad input, and then returns [ErrBadInput].
func Run2048(ctx context.Context, c *client.Client, console Console) error {
	if console.Terminal {
		fmt.Fprintf(console.Err, "Type a board and a direction, such as %s\nTo leave, press Ctrl-D.\n", sampleCall)
	}
	f := &filter{client: c, console: console}
	var lines splitter
	for number := 1; ; number++ {
		prompt := ""
		if console.Terminal && lines.unfinished() {
			prompt = "... "
		}
		line, err := console.ReadLine(prompt)
		var complete []statement
		if err == nil {
			complete = lines.add(number, line)
		} else {
			complete = lines.flush()
		}
		for _, s := range complete {
			if err := f.answer(ctx, s); err != nil {
				return err
			}
		}
		if unreadable, ok := errors.AsType[*input.LineError](err); ok {
			f.reject(number, "it "+unreadable.Err.Error())
		} else if err != nil {
			return f.finish(err)
		}
	}
}

type filter struct {
	client   *client.Client
	console  Console
	rejected bool
}

func (f *filter) answer(ctx context.Context, s statement) error {
	board, direction, err := parseCall(s.text)
	if err != nil {
		f.reject(s.line, err.Error())
		return nil
	}
	next, err := applyMoves(ctx, f.client, "2048", board, &gamesv1.Move{Notation: direction})
	if isInputError(err) {
		f.reject(s.line, wording.Sanitize(status.Convert(err).Message()))
		return nil
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(f.console.Out, draw2048(next.GetPosition()))
	return err
}

func (f *filter) reject(line int, reason string) {
	f.rejected = true
	fmt.Fprintf(f.console.Err, "line %d: %s\n", line, reason)
}

func (f *filter) finish(readErr error) error {
	if err := ignoreEOF(readErr); err != nil || !f.rejected {
		return err
	}
	return ErrBadInput
}

func draw2048(position *gamesv1.Position) string {
	switch outcome := position.GetOutcome(); {
	case winner(outcome) != 0:
		return won2048
	case outcome != nil:
		return lost2048
	}
	var rows [][]int32
	for _, row := range position.GetG2048().GetRows() {
		rows = append(rows, row.GetCells())
	}
	text, _ := json.Marshal(rows) // numbers always encode
	return string(text)
}
