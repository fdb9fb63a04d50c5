package console

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/peterh/liner"
)

// This file depends on liner's internals. Its Prompt cannot be cancelled, and it buffers what
// it reads. So it reads from a pipe, which gets only the keys that it handles well.

// linerKeys holds what liner must read for each key that is left to it: those that move the
// cursor, delete and yank.
var linerKeys = map[string]string{
	Left: ctrlB, ctrlB: ctrlB, Right: ctrlF, ctrlF: ctrlF, Home: ctrlA, ctrlA: ctrlA, End: ctrlE, ctrlE: ctrlE,
	wordLeft: "\x1bb", wordRight: "\x1bf", deleteKey: "\x1b[3~", ctrlT: ctrlT,
	ctrlK: ctrlK, ctrlU: ctrlU, ctrlW: ctrlW, altBackspace: ctrlW, altD: "\x1bd", ctrlY: ctrlY, altY: "\x1by",
}

const (
	// linerColumns is the room that liner needs after the prompt.
	linerColumns = 10
	// endPrompt makes liner show its line to the completer, and then return without ending
	// the row: it stops reading at a line end, even one that a sequence swallows.
	endPrompt = "\t\x1bO\n"
)

// startLiner gives liner the line and a key, if the terminal is wide enough for it. If not,
// only the keys of the terminal's own line editing work.
func (e *editor) startLiner(key string) {
	width, _ := size()
	prompt := e.promptText()
	if e.liner != nil && e.liner.width != width {
		e.closeLiner()
	}
	if len(prompt)+linerColumns > width {
		e.line = e.line.killed(linerKeys[key])
		return
	}
	if e.liner == nil {
		if e.liner = newLinerEditor(width); e.liner == nil {
			return
		}
	}
	e.show()
	e.view.atEnd = false
	if e.sawWide = e.sawWide || strings.ContainsFunc(e.line.String(), isWide); !e.sawWide {
		e.liner.start(prompt, e.line)
		e.liner.press(linerKeys[key])
		return
	}
	// Liner overruns the row when it scrolls wide characters. So it gets one key at a time,
	// with wrapping off, and what it draws is replaced.
	fmt.Print(ansi.ResetModeAutoWrap)
	defer fmt.Print(ansi.SetModeAutoWrap)
	e.liner.start(prompt, e.line)
	e.liner.press(linerKeys[key])
	e.finishLiner()
}

func isWide(r rune) bool { return ansi.StringWidth(string(r)) > 1 }

// finishLiner takes the line back from liner, if that has it.
func (e *editor) finishLiner() {
	if !e.liner.running() {
		return
	}
	edited := e.liner.finish()
	if edited != nil {
		e.line = *edited
	}
	if width, _ := size(); edited == nil || width != e.liner.width {
		e.closeLiner()
	}
}

func (e *editor) closeLiner() {
	e.liner.close()
	e.liner = nil
}

// A linerEditor runs liner's prompt for as long as the keys are liner's.
type linerEditor struct {
	state                  *liner.State
	pipeReader, pipeWriter *os.File
	width                  int // the terminal's, which liner does not notice between prompts

	done   chan struct{} // closed when the prompt has returned; nil between prompts
	result *draft        // nil if the prompt failed or panicked
}

// newLinerEditor returns nil if no pipe can be opened. Call it and close in editMode.
func newLinerEditor(width int) *linerEditor {
	l := &linerEditor{width: width}
	var err error
	if l.pipeReader, l.pipeWriter, err = os.Pipe(); err != nil {
		return nil
	}
	terminal := os.Stdin
	os.Stdin = l.pipeReader
	l.state = liner.NewLiner()
	os.Stdin = terminal
	l.state.SetBeep(false)
	l.state.SetWordCompleter(func(line string, cursor int) (head string, words []string, tail string) {
		runes := []rune(line)
		l.result = &draft{string(runes[:cursor]), string(runes[cursor:])}
		return "", nil, ""
	})
	return l
}

func (l *linerEditor) running() bool { return l != nil && l.done != nil }

// start shows a prompt on the cursor's row.
func (l *linerEditor) start(prompt string, d draft) {
	fmt.Print("\r")
	l.done, l.result = make(chan struct{}), nil
	go func() {
		defer close(l.done)
		defer func() {
			_ = recover() // it costs the keys since start, and no more
			if l.result == nil {
				l.pipeReader.Close() // so that press cannot block
			}
		}()
		_, _ = l.state.PromptWithSuggestion(prompt, d.String(), utf8.RuneCountInString(d.before))
	}()
}

func (l *linerEditor) press(keys string) { _, _ = l.pipeWriter.WriteString(keys) }

// finish ends the prompt and returns its line. After nil, l can only be closed.
func (l *linerEditor) finish() *draft {
	l.press(endPrompt)
	<-l.done
	l.done = nil
	return l.result
}

func (l *linerEditor) close() {
	l.state.Close()
	l.pipeWriter.Close()
	l.pipeReader.Close()
}
