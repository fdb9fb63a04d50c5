package runner

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// A Fault is why a program lost a match other than by the rules of the game. Its
// texts are short, and safe to write to a terminal.
type Fault struct {
	MatchID string `json:"matchId"`
	// Cause is what the program did, as words that follow its name.
	Cause string `json:"cause"`
	// Advice is whole sentences on what to do about it.
	Advice string `json:"advice"`
	// Sent and Answer are the start of the last line each way, with escapes.
	Sent   string `json:"sent"`
	Answer string `json:"answer"`
	// Stderr is the last lines of the program's standard error.
	Stderr string `json:"stderr"`
}

// SentLabel begins the line of [Fault.Details] that a student may want to copy.
const SentLabel = "  It was sent: "

// Details returns the advice and the evidence, as indented lines.
func (f *Fault) Details() string {
	text := "  " + f.Advice + "\n"
	if f.Sent != "" {
		text += SentLabel + f.Sent + "\n"
	}
	if f.Answer != "" {
		text += "  It answered: " + f.Answer + "\n"
	}
	if f.Stderr != "" {
		text += "  The end of its standard error:\n    " + strings.ReplaceAll(f.Stderr, "\n", "\n    ") + "\n"
	}
	return text
}

const (
	sentRunes   = 1000 // a whole line of Diamantes up to 12×12
	answerRunes = 240
)

// excerpt returns the start of a line, with an escape for each character that would not show.
func excerpt(line string, maxRunes int) string {
	line = strings.TrimRight(line, "\r\n")
	start := fmt.Sprintf("%.*s", maxRunes, line)
	quoted := strconv.Quote(start)
	shown := strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
	if len(start) < len(line) {
		shown += " (cut short)"
	}
	return shown
}

const (
	adviceOneLine = "Write one of the moves that were sent, alone on one line. Print anything else, such as debugging, to standard error."
	adviceFlush   = "Flush the output after each move: print(move, flush=True) in Python, fflush(stdout) in C. " +
		"If it does, it is too slow, is stuck in a loop, or waits for more input than one line."
)

// illegalAnswerFault is for an answer that was refused, for a reason in the server's words.
func illegalAnswerFault(reason string) *Fault {
	return &Fault{Cause: "answered with no legal move (" + reason + ")", Advice: adviceOneLine}
}

func lateAnswerFault() *Fault {
	return &Fault{Cause: "ran out of time", Advice: "Its move came too late. Make it think for less long; starting up counts towards its first move."}
}

// noAnswerFault is for an error from p.ask, which came with the partial answer.
func noAnswerFault(p *process, partial string, err error) *Fault {
	switch {
	case errors.Is(err, errExited):
		return exitFault(p.cmd.ProcessState)
	case errors.Is(err, errClosedOutput):
		return &Fault{Cause: "closed its standard output", Advice: "Keep it open: each move is written there."}
	case errors.Is(err, errLongAnswer):
		return illegalAnswerFault(fmt.Sprintf("the line is over %d bytes long", maxAnswer))
	case errors.Is(err, errNotReading):
		return &Fault{Cause: "ran out of time without reading its input", Advice: "Read a whole line from standard input on each turn; then write a move, and flush the output."}
	case partial != "":
		return &Fault{Cause: "ran out of time without ending its line", Advice: "Write a newline after the move, and then flush the output."}
	}
	return &Fault{Cause: "ran out of time without answering", Advice: adviceFlush}
}

func exitFault(state *os.ProcessState) *Fault {
	const adviceReproduce = "To see it happen, run the program by hand and type the line that it was sent."
	switch status := state.Sys().(syscall.WaitStatus); {
	case state.Success():
		return &Fault{Cause: "exited before the match was over", Advice: "It is started once for each match, so it must loop: read a line, write a move, and again until its input ends."}
	case !status.Signaled():
		return &Fault{Cause: fmt.Sprintf("exited with status %d", state.ExitCode()), Advice: adviceReproduce}
	case status.Signal() == syscall.SIGSEGV:
		return &Fault{Cause: "crashed (segmentation fault)", Advice: "Look for a bad pointer, an index out of range, or a buffer too small for the line. " + adviceReproduce}
	case status.Signal() == syscall.SIGKILL:
		return &Fault{Cause: "was killed", Advice: "The system does that to a program that uses too much memory."}
	default:
		return &Fault{Cause: fmt.Sprintf("crashed (%v)", status.Signal()), Advice: adviceReproduce}
	}
}
