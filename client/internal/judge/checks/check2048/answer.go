package check2048

import (
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const quotedLines = 6

// A form is a way to hand in the assignment: a function, or a filter.
type form interface {
	// command returns what to run, given the command that would run the student's file.
	command(sandbox.Command) sandbox.Command
	// input returns what to send for some pushes.
	input([]push) []byte
	// answers returns the answers to the first of the pushes, as many as the output surely holds.
	// The error is the program's, if it ended badly.
	answers(pushes []push, output string, err error) []answer
	// line returns a push as the student would type it.
	line(push) string
}

// An answer is what a program made of a push.
type answer struct {
	board   board
	fault   wording.Text // what it did, if it gave no board
	hung    bool
	loading string // an exception from the statements around a function
	after   []push // those that the same process was sent before
}

func (a answer) isBoard() bool { return a.fault == wording.Text{} }

func (a answer) text() wording.Text {
	if a.isBoard() {
		return wording.Verbatim(a.board.String())
	}
	return a.fault
}

// quote returns the end of a program's words, to follow a sentence.
func quote(output string) wording.Text {
	var log process.Log
	log.Add([]byte(output))
	if lines := log.LastLines(quotedLines); strings.TrimSpace(lines) != "" {
		return wording.Verbatim("\n" + lines)
	}
	return wording.Text{}
}

// noAnswer is for a program that was sent one push, and ended without answering.
func noAnswer(o checks.Outcome) answer {
	cause := wording.Text{En: "The program ended without giving a board.", Es: "El programa terminó sin dar un tablero."}
	if o.Err != nil {
		cause = checks.Cause(o.Err)
	}
	return answer{fault: cause.Then(quote(o.Output + o.Log)), hung: errors.Is(o.Err, process.ErrTimeout)}
}
