package output

import (
	"errors"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"google.golang.org/protobuf/proto"
)

// A Step is a message of a stream that reports the total amount of work.
type Step interface {
	proto.Message
	GetTotal() int32
}

// Progress describes a progress bar.
type Progress struct {
	Unit  string // what is counted, such as "games"; "" shows no count, only what [ProgressBar.Describe] sets
	Total int32  // the estimate to show until the first step arrives
}

// Receive reads a stream to its end, and passes each step to use. On a terminal, and not in
// JSON mode, it shows a progress bar, which done moves along.
func Receive[S Step](p *Printer, progress Progress, receive func() (S, error), done func(S) int32, use func(S) error) error {
	bar := p.NewProgressBar(progress)
	defer bar.Erase()
	for {
		step, err := receive()
		if err == nil {
			err = use(step)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		bar.Set(done(step), step.GetTotal())
	}
}

// A ProgressBar is drawn on standard error, but only at a terminal and not in JSON
// mode. Its errors are ignored: they are no reason to fail a command.
type ProgressBar struct{ bar *progressbar.ProgressBar }

// NewProgressBar draws an empty bar. Erase it before writing anything else.
func (p *Printer) NewProgressBar(progress Progress) *ProgressBar {
	const labelWidth = 46 // the columns of text beside the bar
	writer := io.Discard
	if !p.json && p.console.CanRedraw() {
		writer = os.Stderr
	}
	theme := progressbar.ThemeDefault
	if p.console.Display().ASCII {
		theme = progressbar.ThemeASCII
	}
	figures := progressbar.OptionShowCount()
	if progress.Unit == "" {
		figures = func(bar *progressbar.ProgressBar) {
			progressbar.OptionSetPredictTime(false)(bar)
			progressbar.OptionSetElapsedTime(false)(bar)
		}
	}
	return &ProgressBar{progressbar.NewOptions(int(max(progress.Total, 1)),
		progressbar.OptionSetWriter(writer), progressbar.OptionSetTheme(theme), progressbar.OptionSetDescription(progress.Unit),
		progressbar.OptionSetWidth(min(max(p.console.Width()-labelWidth, 1), 40)),
		progressbar.OptionSetRenderBlankState(true), figures,
		progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))}
}

// Set moves the bar along.
func (b *ProgressBar) Set(done, total int32) {
	if int(total) != b.bar.GetMax() {
		b.bar.ChangeMax(int(total))
	}
	_ = b.bar.Set(int(done))
}

// Describe sets the words before the bar.
func (b *ProgressBar) Describe(text string) { b.bar.Describe(text) }

// Erase removes the bar for good. It does nothing if b is nil.
func (b *ProgressBar) Erase() {
	if b != nil {
		_ = b.bar.Finish()
	}
}
