package check2048

import (
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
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
		return verbatim(a.board.String())
	}
	return a.fault
}

func verbatim(text string) wording.Text { return wording.Text{En: text, Es: text} }

// quote returns the end of a program's words, to follow a sentence.
func quote(output string) wording.Text {
	var log process.Log
	log.Add([]byte(output))
	if lines := log.LastLines(quotedLines); strings.TrimSpace(lines) != "" {
		return verbatim("\n" + lines)
	}
	return wording.Text{}
}

var tooLong = wording.Text{
	En: "It did not answer in time: it may be in an endless loop.",
	Es: "No respondió a tiempo: puede estar en un bucle sin fin.",
}

// noAnswer is for a program that was sent one push, and ended without answering.
func noAnswer(transcript process.Transcript, err error) answer {
	a := answer{hung: errors.Is(err, process.ErrTimeout)}
	did := wording.Text{En: "ended without giving a board", Es: "terminó sin dar un tablero"}
	if exceeded, ok := errors.AsType[*sandbox.LimitError](err); ok {
		did = exceeded.Text()
	} else if errors.Is(err, process.ErrLongOutput) {
		did = wording.Textf("wrote over %d MB", "escribió más de %d MB", process.MaxOutput>>20)
	} else if fault := protocol.NoAnswer("", err); fault != nil {
		did = fault.Cause
	}
	a.fault = wording.Text{En: "It " + did.En + ".", Es: "El programa " + did.Es + "."}
	if a.hung {
		a.fault = tooLong
	}
	a.fault = a.fault.Then(quote(transcript.Output + transcript.Log))
	return a
}
