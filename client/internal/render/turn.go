package render

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// A shortened log has so many lines, of so many columns.
	shortLogLines = 3
	shortLogWidth = 100
	// That of a failed turn has more, for a stack trace.
	shortFailureLines = 6
)

// FailedTurn tells of a program's failure to move in a match's last position. It is "" if there was none.
func (s Screen) FailedTurn(m *gamesv1.Match, last *gamesv1.MatchPosition) string {
	turn := last.GetFailedTurn()
	if turn == nil {
		return ""
	}
	sentence := fmt.Sprintf("%s failed to make move %d", seatName(m, last.GetPosition().GetSeatToMove()), last.GetNumber()+1)
	if turn.GetTime() != nil {
		sentence += ", after " + turnTime(turn)
	}
	return s.Paragraph(s.Warning(sentence+".")) + s.log(turn.GetLog())
}

// turnTime returns how long a turn took, or "" if that is not known.
func turnTime(turn *gamesv1.Turn) string {
	switch d := turn.GetTime().AsDuration(); {
	case turn.GetTime() == nil:
		return ""
	case d < time.Millisecond:
		return fmt.Sprintf("%.3fms", d.Seconds()*1000)
	case d < time.Second:
		return fmt.Sprintf("%.1fms", d.Seconds()*1000)
	default:
		return fmt.Sprintf("%.2fs", d.Seconds())
	}
}

// log marks each line of a log, so that none can pass for one of ours.
func (s Screen) log(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(strings.TrimRight(s.Faint(">")+" "+line, " \n") + "\n")
	}
	return b.String()
}

// WithShortLogs returns a copy of p whose logs leave room on a screen for its board.
func WithShortLogs(p *gamesv1.MatchPosition) *gamesv1.MatchPosition {
	p = proto.CloneOf(p)
	if p.Turn != nil {
		p.Turn.Log = shortLog(p.Turn.Log, shortLogLines)
	}
	if p.FailedTurn != nil {
		p.FailedTurn.Log = shortLog(p.FailedTurn.Log, shortFailureLines)
	}
	return p
}

// shortLog returns at most so many lines: the log's last, after a count of any that are left out.
func shortLog(text string, most int) string {
	if text == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) > most {
		omitted := len(lines) - most + 1
		lines = lines[omitted-1:]
		lines[0] = "(" + phrase.Plural(omitted, "earlier line", "earlier lines") + ")"
	}
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, shortLogWidth, "...")
	}
	return strings.Join(lines, "\n") + "\n"
}
