package protocol

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	sentRunes   = 1000 // a whole line of Diamantes up to 12×12
	answerRunes = 240
	stderrLines = 10
)

// A Fault is why a program lost a match other than by the rules of the game. Its
// texts are short, and safe to write to a terminal.
type Fault struct {
	// Kind is a word that faults with the same advice share.
	Kind string
	// Cause is what the program did, as words that follow its name.
	Cause wording.Text
	// Advice is whole sentences on what to do about it.
	Advice wording.Text
	// Sent and Answer are the start of the last line each way, with escapes.
	Sent, Answer string
	// Stderr is the last lines of the program's standard error.
	Stderr string
}

// AddEvidence gives f the last exchange with the program, and the end of its standard error.
func (f *Fault) AddEvidence(sent []byte, answer string, stderr *process.Log) {
	f.Sent, f.Answer, f.Stderr = excerpt(string(sent), sentRunes), excerpt(answer, answerRunes), stderr.LastLines(stderrLines)
}

// Headline returns one sentence on the fault of the program with this name.
func (f *Fault) Headline(name string) wording.Text {
	name = wording.Sanitize(name)
	return wording.Text{En: name + " " + f.Cause.En + ".", Es: name + " " + f.Cause.Es + "."}
}

// Note returns the headline, and then the advice and the evidence as indented lines.
func (f *Fault) Note(name string) wording.Text {
	note := f.Headline(name).Then(wording.Text{En: "\n  " + f.Advice.En, Es: "\n  " + f.Advice.Es})
	if f.Sent != "" {
		note = note.Then(wording.Textf("\n  It was sent: %s", "\n  Recibió: %s", f.Sent))
	}
	if f.Answer != "" {
		note = note.Then(wording.Textf("\n  It answered: %s", "\n  Respondió: %s", f.Answer))
	}
	if f.Stderr != "" {
		note = note.Then(wording.Textf("\n  The end of its standard error:\n    %s", "\n  El final de su salida de error:\n    %s", strings.ReplaceAll(f.Stderr, "\n", "\n    ")))
	}
	return note
}

// excerpt returns the start of a line, with an escape for each character that would not show.
func excerpt(line string, maxRunes int) string {
	line = strings.TrimRight(line, "\r\n")
	start := fmt.Sprintf("%.*s", maxRunes, line)
	quoted := strconv.Quote(start)
	shown := strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
	if len(start) < len(line) {
		shown += " (...)"
	}
	return shown
}
