package console

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/peterh/liner"
)

// linerColumns is the room that liner needs after its prompt.
const linerColumns = 10

// An editor is liner at work on one line. Liner notices no resize between two lines, so each
// line has its own.
type editor struct {
	prompt string
	width  int  // the terminal's, when it was last noticed
	plain  bool // the terminal is so narrow that liner only reads
	result chan edited
	wants  chan struct{} // liner has queued the last key, which it may not have drawn yet
	keys   chan string

	completed chan bool // after each call of complete: whether it had several candidates
	ambiguous bool      // the last key was a Tab that had several, which another Tab lists
}

type edited struct {
	line string
	err  error
}

// newEditor shows the prompt at the cursor. Tab calls complete with the text before the cursor.
func newEditor(prompt string, history []string, complete func(text string) []string) *editor {
	e := &editor{prompt: prompt, result: make(chan edited, 1), wants: make(chan struct{}), keys: make(chan string), completed: make(chan bool, 1)}
	e.width, _ = size()
	state := liner.NewLiner()
	if after, _ := size(); len(prompt)+linerColumns > min(e.width, after) { // it has just been resized
		e.prompt, e.plain = "", min(e.width, after) < linerColumns
	}
	state.SetBeep(false)
	state.SetCtrlCAborts(true)
	state.SetTabCompletionStyle(liner.TabPrints)
	state.SetWordCompleter(func(line string, cursor int) (head string, words []string, tail string) {
		before, after := string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
		words = limitList(complete(before))
		e.completed <- len(words) > 1
		if len(words) == 1 && !strings.HasSuffix(words[0], string(os.PathSeparator)) {
			words[0] += " "
		}
		return before[:strings.LastIndexByte(before, ' ')+1], words, after
	})
	for _, line := range history {
		state.AppendHistory(padForSearch(line))
	}
	preventReadAhead(state, e)
	go func() {
		defer func() {
			if cause := recover(); cause != nil { // on this goroutine, nothing would restore the terminal
				e.result <- edited{err: fmt.Errorf("the line editor has failed: %v", cause)}
			}
		}()
		line, err := state.Prompt(e.prompt)
		state.Close()
		e.result <- edited{strings.ReplaceAll(line, searchPadding, ""), err}
	}()
	<-e.wants
	return e
}

// press gives liner a key, and returns the line if that ends it.
func (e *editor) press(key string) (_ edited, done bool) {
	if known, ok := linerKeys[key]; ok {
		key = known
	}
	e.keys <- key
	if key != tab || e.plain {
		e.ambiguous = false
	} else if !e.ambiguous { // so that nothing else runs beside complete
		select {
		case e.ambiguous = <-e.completed:
		case result := <-e.result:
			return result, true
		}
	}
	select {
	case result := <-e.result:
		return result, true
	case <-e.wants:
		return edited{}, false
	}
}

// Read is liner's input.
func (e *editor) Read(p []byte) (int, error) {
	e.wants <- struct{}{}
	return copy(p, <-e.keys), nil
}

// linerKeys spells the named keys for liner, which knows only xterm's sequences.
var linerKeys = map[string]string{
	Up: "\x10", Down: "\x0e", Left: "\x02", Right: "\x06", Home: "\x01", End: "\x05", Enter: "\n", Escape: "\x00",
	deleteKey: "\x1b[3~", wordLeft: "\x1bb", wordRight: "\x1bf", altD: "\x1bd", altY: "\x1by", altBackspace: "\x17",
}

// What follows works around faults of liner 1.2.3.

// preventReadAhead has liner read from e. On its own it fills a private buffer from the terminal,
// where whatever was typed or pasted after the line would be lost to the board, to a question
// and to the next line.
func preventReadAhead(state *liner.State, e *editor) {
	(*bufio.Reader)(reflect.ValueOf(state).Elem().FieldByName("r").UnsafePointer()).Reset(e)
}

// limitList cuts a list of over 100 candidates, before which liner would stop to ask a question.
// The first and the last stay, and so does what all have in common.
func limitList(words []string) []string {
	const most = 100
	if slices.Sort(words); len(words) <= most {
		return words
	}
	return append(words[:most-1], fmt.Sprintf("%s (and %d more)", words[len(words)-1], len(words)-most))
}

// redraw has liner draw its line again, for which it has no call. The signal of a resize would
// do too, but ends a search.
func (e *editor) redraw() { e.press(" " + backspace) }

// searchPadding has no width, and liner moves over it together with the character before.
const searchPadding = "\u200b"

// padForSearch gives a line a rune for each of its bytes. Ctrl-R takes an offset in bytes for one
// in runes, and panics if that is past the end.
func padForSearch(line string) string {
	return line + strings.Repeat(searchPadding, len(line)-utf8.RuneCountInString(line))
}
