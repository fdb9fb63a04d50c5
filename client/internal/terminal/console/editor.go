package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// maxLineBytes bounds what is typed or pasted. The largest board fits.
const maxLineBytes = 64 << 10

var errTooLong = errors.New("that line is too long for the prompt: the most is 64 KiB")

// An editor reads lines in editMode. It draws them, and does the history, the search and
// completion. Liner does the keys in linerKeys.
type editor struct {
	console *Console
	history history
	past    []string     // oldest first
	liner   *linerEditor // nil until it is needed
	sawWide bool         // liner has had a wide character, which it may yank into any line
	view    promptView
	resumes int // the terminal's count when the view was drawn

	prompt    Prompt
	lineState // which outlasts a read that is cancelled
}

// lineState is the state of an unfinished line.
type lineState struct {
	line    draft // out of date while liner runs
	lastKey string
	recall  *recall // nil unless the last key recalled a line
	search  *search // nil unless one is under way
}

func (e *editor) readLine(ctx context.Context, p Prompt) (Input, error) {
	defer e.console.terminal.setMode(editMode)()
	e.prompt, e.resumes = p, e.console.terminal.resumeCount()
	for {
		key, err := e.showAndReadKey(ctx)
		if e.liner.running() && linerKeys[key] != "" && !slices.Contains(p.Shortcuts, key) {
			e.liner.press(linerKeys[key])
			continue
		}
		e.finishLiner()
		if err != nil {
			if e.checkView() {
				e.view.erase()
			}
			return Input{}, err
		}
		if input, done, err := e.press(key); done {
			return input, err
		}
	}
}

// showAndReadKey brings the screen up to date, unless more keys wait, and keeps the status so.
func (e *editor) showAndReadKey(ctx context.Context) (string, error) {
	stdin := e.console.stdin
	if len(stdin.buffered) > 0 && e.view.row != "" {
		if key, _ := decodeKey(stdin.buffered); key != "" && key != "\n" {
			return stdin.readKey(ctx)
		}
	}
	for {
		next := e.show()
		if next == 0 {
			return stdin.readKey(ctx)
		}
		tickCtx, cancel := context.WithTimeout(ctx, next)
		key, err := stdin.readKey(tickCtx)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			return key, err
		}
	}
}

// show returns how long the status holds, or 0 if it does not change.
func (e *editor) show() (next time.Duration) {
	if !e.checkView() {
		return 0
	}
	if e.prompt.Status != nil {
		var status string
		status, next = e.prompt.Status()
		e.view.showStatus(status)
	}
	if !e.liner.running() {
		e.view.showLine(e.promptText(), e.line)
	}
	return next
}

// checkView forgets the view if the shell has written below it, and tells whether the program
// has the terminal.
func (e *editor) checkView() bool {
	if resumes := e.console.terminal.resumeCount(); resumes != e.resumes {
		e.view, e.resumes = promptView{}, resumes
	}
	return inForeground()
}

// promptText is shortened in a narrow terminal, to leave room for the line.
func (e *editor) promptText() string {
	switch {
	case e.search != nil:
		return e.search.prompt(columns())
	case ansi.StringWidth(e.prompt.Text)+linerColumns > columns():
		return lastColumns(e.prompt.Text, 2)
	}
	return e.prompt.Text
}

// press does what a key stands for. If done, the other results are readLine's.
func (e *editor) press(key string) (_ Input, done bool, _ error) {
	if e.controlScreen(key) || e.continueSearch(key) {
		return Input{}, false, nil
	}
	empty := e.line == draft{}
	switch {
	case empty && slices.Contains(e.prompt.Shortcuts, key):
		e.lineState = lineState{}
		e.view.erase()
		return Input{Shortcut: key}, true, nil
	case key == ctrlC:
		e.lineState = lineState{}
		e.view.erase()
		return Input{}, true, ErrCleared
	case key == ctrlD && empty:
		e.leave()
		return Input{}, true, io.EOF
	case key == Enter:
		line := e.leave()
		if len(line) > maxLineBytes {
			return Input{}, true, errTooLong
		}
		return Input{Line: line}, true, nil
	}
	e.edit(key)
	e.lastKey = key
	return Input{}, false, nil
}

// controlScreen handles the keys that leave the line and any search as they are.
func (e *editor) controlScreen(key string) (handled bool) {
	switch key {
	case Changed:
		if e.view.atEnd = false; !e.view.fits() {
			fmt.Print("\r" + eraseBelow)
			e.view = promptView{}
			e.console.EndBlock()
		}
	case ctrlL:
		fmt.Print(clearScreen)
		e.view = promptView{}
		e.console.EndBlock()
	case ctrlZ:
		e.view.leave(e.promptText(), e.line)
		e.console.EndBlock()
		e.console.terminal.suspend()
	default:
		return false
	}
	return true
}

// continueSearch gives a key to any search. One that is not the search's own ends it.
func (e *editor) continueSearch(key string) (handled bool) {
	if e.search == nil {
		return false
	}
	if e.line, handled = e.search.press(key, e.line); handled {
		return true
	}
	if key == ctrlG {
		e.line = e.search.original
	}
	e.search = nil
	return false
}

// leave ends the line, and returns it.
func (e *editor) leave() string {
	line := e.line.String()
	e.view.leave(e.promptText(), e.line)
	e.lineState = lineState{}
	e.console.EndBlock()
	return line
}

func (e *editor) edit(key string) {
	recalled := e.recall
	e.recall = nil
	switch key {
	case Up, ctrlP:
		e.recallLine(recalled, -1)
	case Down, ctrlN:
		e.recallLine(recalled, 1)
	case ctrlR:
		e.search = newSearch(e.past, e.line)
	case backspace, ctrlH:
		e.line.before = withoutLastCharacter(e.line.before)
	case ctrlD:
		e.startLiner(deleteKey)
	case tab:
		e.complete()
	default:
		if IsPrintable(key) {
			e.insert(key)
		} else if linerKeys[key] != "" {
			e.startLiner(key)
		}
	}
}

func (e *editor) insert(text string) {
	if len(e.line.before)+len(e.line.after) <= maxLineBytes {
		e.line.before += text
	}
}

func (e *editor) recallLine(r *recall, direction int) {
	if r == nil {
		r = newRecall(e.past, e.line.String())
	}
	e.line, e.recall = r.step(direction), r
}

// complete extends the word before the cursor. If a second Tab cannot, it lists the candidates.
func (e *editor) complete() {
	if e.prompt.Continues || e.console.complete == nil {
		e.insert(" ")
		return
	}
	candidates := e.console.complete(e.line.before)
	completed := e.line.completed(candidates)
	if completed == e.line && e.lastKey == tab && len(candidates) > 1 {
		e.view.leave(e.promptText(), e.line)
		e.console.EndBlock()
		fmt.Print(listCandidates(candidates, columns()))
	}
	e.line = completed
}

func (e *editor) remember(line string) {
	if line = strings.TrimSpace(line); line != "" && (len(e.past) == 0 || line != e.past[len(e.past)-1]) {
		e.past = append(e.past, line)
		e.history.add(line)
	}
}
