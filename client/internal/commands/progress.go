package commands

import (
	"errors"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"google.golang.org/protobuf/proto"
)

// A step is a message of a stream that knows how many there will be.
type step interface {
	proto.Message
	GetTotal() int32
}

// receiveAll reads a stream to its end, and moves a progress bar along. It
// returns what came before an error too.
func receiveAll[S step](a *app, bar *progressbar.ProgressBar, receive func() (S, error), done func(S) int32) ([]S, error) {
	// A bar that cannot be drawn is no reason to fail.
	defer func() { _ = bar.Finish() }()
	var steps []S
	for {
		next, err := receive()
		if err == nil {
			err = a.out.streamed(next)
		}
		if errors.Is(err, io.EOF) {
			return steps, nil
		} else if err != nil {
			return steps, err
		}
		steps = append(steps, next)
		if total := int(next.GetTotal()); total != bar.GetMax() {
			bar.ChangeMax(total)
		}
		_ = bar.Set(int(done(next)))
	}
}

// progress starts a bar, which shows only on a terminal.
func (a *app) progress(unit string, expected int32) *progressbar.ProgressBar {
	const figures = 46 // the columns beside the bar itself
	screen := io.Discard
	if !a.out.json && a.console.Animated() {
		screen = a.out.stderr
	}
	return progressbar.NewOptions(int(max(expected, 1)),
		progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription(unit),
		progressbar.OptionSetWidth(min(max(a.out.screen().Width-figures, 1), 40)),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
}
