package gamerecord

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxLogBytes is how much of a record's logs is read. It is more than a judge may report,
// and leaves room for a page of positions in a reply.
const maxLogBytes = 128 << 10

var (
	// An editor may take any of these for the end of a comment's line.
	lineEnds = regexp.MustCompile(`\r\n|[\r\v\f\x{85}\x{2028}\x{2029}]`)
	// A colour's whole escape sequence, or a control character other than a tab or a line end.
	controls = regexp.MustCompile(`\x1b\[[0-9;]*m|[^\P{Cc}\t\n]|[\x{202a}-\x{202e}\x{2066}-\x{2069}]`)

	timeComment = regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) ?ms\b`)
	logMark     = regexp.MustCompile(`^\p{Cf}*[>＞]\p{Cf}*\p{Zs}?`)
)

// endTurn ends the line of a move or of the result with the turn's time, and writes its log
// below. Both are comments, so that a server that knows nothing of turns reads the record.
func endTurn(b *strings.Builder, turns *stored.Turns, number int) {
	turn, known := match.TurnOf(turns, number)
	if known && turn.Microseconds != match.UnknownTime {
		b.WriteString("  # " + strconv.FormatFloat(float64(turn.Microseconds)/1000, 'f', -1, 64) + "ms")
	}
	b.WriteByte('\n')
	for line := range strings.Lines(plainText(turn.Log)) {
		b.WriteString("#>")
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			b.WriteString(" " + line)
		}
		b.WriteByte('\n')
	}
}

// plainText returns a log as UTF-8 with LF line ends, and nothing that a terminal would act on.
func plainText(log string) string {
	return controls.ReplaceAllString(lineEnds.ReplaceAllString(strings.ToValidUTF8(log, "\ufffd"), "\n"), "")
}

// readTurns returns the turns that comments state, or nil if they state none. Each turn starts
// on one of the lines, and has the comments from there to the next. It ignores other comments.
func readTurns(comments []comment, lines []int) *stored.Turns {
	var turns *stored.Turns
	logs, room := map[int][]byte{}, maxLogBytes
	for _, c := range comments {
		begun, _ := slices.BinarySearch(lines, c.line+1)
		microseconds, isTime := parseTime(c.text)
		mark := logMark.FindString(c.text)
		if begun == 0 || !isTime && mark == "" {
			continue
		}
		if turns == nil {
			turns = &stored.Turns{Microseconds: slices.Repeat([]int64{match.UnknownTime}, len(lines))}
		}
		i := begun - 1
		if isTime {
			if turns.Microseconds[i] == match.UnknownTime {
				turns.Microseconds[i] = microseconds
			}
			continue
		}
		line := c.text[len(mark):] + "\n"
		if room -= len(line); room >= 0 {
			logs[i] = append(logs[i], line...)
		}
	}
	if len(logs) > 0 {
		turns.Logs = make([]string, len(lines))
	}
	for i, log := range logs {
		turns.Logs[i] = string(log)
	}
	return turns
}

// parseTime reads a comment that starts with a time, such as 13.2ms.
func parseTime(comment string) (microseconds int64, ok bool) {
	found := timeComment.FindStringSubmatch(strings.ToLower(strings.TrimSpace(phrase.Fold(comment))))
	if found == nil {
		return 0, false
	}
	d, err := time.ParseDuration(found[1] + "ms")
	return d.Microseconds(), err == nil
}
