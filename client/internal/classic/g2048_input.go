package classic

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
)

const (
	sampleCall = "[[0,2,0,0],[0,0,0,0],[0,0,0,0],[0,2,0,0]] up"

	// maxStatement is far more than a call needs once its spaces are squeezed.
	maxStatement = 4096

	quotes = `'"‘’“”`
)

var (
	stringOrComment = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*`)
	pythonPrompt    = regexp.MustCompile(`^(>>>|\.\.\.)`)
	boardOpening    = regexp.MustCompile(`^\[ ?\[`)
	plainCall       = regexp.MustCompile(`^\[ ?\[.*\] ?\][ ,]*[a-z]+$`)
	pythonCall      = regexp.MustCompile(`^(?:assert ?)?(?:print ?)?[( ]*move2048 ?\((.*?)[ ,]*\)[ );]*$`)
	keyword         = regexp.MustCompile(`\b(state|move) ?= ?`)
	trailingComma   = regexp.MustCompile(`, ?\]`)
)

// A statement is one call, joined from the lines that it ran over, in lower case
// and with single spaces.
type statement struct {
	line int // where it starts
	text string
}

// A splitter gathers lines into statements. A statement goes on while a bracket
// is open, but never into a line that plainly starts another, so one missing
// bracket costs one answer.
type splitter struct {
	pending statement
	depth   int
	called  bool // the last statement was a call in Python's form
}

// add takes the next line, and returns the statements that are now complete.
func (s *splitter) add(number int, line string) []statement {
	line = normalizeLine(line)
	if line == "" {
		return nil
	}
	var complete []statement
	if s.startsAnother(line) {
		complete = s.flush()
	}
	line, continued := strings.CutSuffix(line, `\`)
	if s.pending.text == "" {
		s.pending.line = number
	}
	s.pending.text = strings.TrimSpace(s.pending.text + " " + strings.TrimSpace(line))
	s.depth += openBrackets(line)
	if open := continued || s.depth > 0 || strings.HasSuffix(line, "=="); open && len(s.pending.text) <= maxStatement {
		return complete
	}
	return append(complete, s.flush()...)
}

func (s *splitter) unfinished() bool { return s.pending.text != "" }

// flush ends the pending statement, if there is one.
func (s *splitter) flush() []statement {
	last := s.pending
	s.pending, s.depth = statement{}, 0
	if last.text == "" {
		return nil
	}
	expectation := s.called && strings.HasPrefix(last.text, "==")
	s.called = strings.Contains(last.text, "move2048")
	if expectation {
		return nil
	}
	return []statement{last}
}

func (s *splitter) startsAnother(line string) bool {
	pending := s.pending.text
	switch {
	case strings.Contains(stringOrComment.ReplaceAllString(line, ""), "move2048"):
		return strings.Contains(pending, "[") || strings.Contains(pending, "move2048")
	case boardOpening.MatchString(line):
		return plainCall.MatchString(line) || !strings.HasSuffix(pending, "(") && !strings.HasSuffix(pending, "=")
	}
	return false
}

// normalizeLine drops Python's prompt, a comment and extra spaces, and converts
// the rest to lower case, with ASCII for its look-alikes.
func normalizeLine(line string) string {
	line = pythonPrompt.ReplaceAllString(strings.TrimSpace(phrase.Fold(line)), "")
	for _, span := range stringOrComment.FindAllStringIndex(line, maxStatement) {
		if line[span[0]] == '#' {
			line = line[:span[0]]
		}
	}
	return strings.ToLower(strings.Join(strings.Fields(line), " "))
}

// openBrackets returns how many more brackets the text opens than it closes.
func openBrackets(text string) int {
	text = stringOrComment.ReplaceAllString(text, "")
	return strings.Count(text, "[") + strings.Count(text, "(") - strings.Count(text, "]") - strings.Count(text, ")")
}

// parseCall extracts a statement's board and direction. The server validates
// them.
func parseCall(text string) (board, direction string, err error) {
	if len(text) > maxStatement {
		return "", "", errors.New("it is far too long for a board and a direction")
	}
	call, _, _ := strings.Cut(text, "==")
	call = strings.TrimSpace(call)
	if arguments := pythonCall.FindStringSubmatch(call); arguments != nil {
		call = strings.TrimSpace(keyword.ReplaceAllString(arguments[1], ""))
	}
	if openBrackets(call) > 0 {
		return "", "", errors.New("a bracket is never closed")
	}
	end := strings.LastIndex(call, "]") + 1
	if end == 0 && strings.Contains(call, "/") { // the board is in notation
		end = strings.LastIndexAny(call, "0123456789") + 1
	}
	board = trailingComma.ReplaceAllString(call[:end], "]")
	direction = strings.Trim(call[end:], " ,;"+quotes)
	switch {
	case board == "" || !strings.ContainsAny(board[:1], "[0123456789"):
		return "", "", fmt.Errorf("%q is not a board and a direction, such as %s", truncate(text), sampleCall)
	case direction == "":
		return "", "", errors.New("the direction is missing: put up, down, left or right after the board")
	}
	return board, direction, nil
}
