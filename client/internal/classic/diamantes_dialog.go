package classic

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/engine/phrase"
)

var wholeNumber = regexp.MustCompile(`^[+-]?[0-9]+$`)

// A dialog asks for numbers. A line may hold the answers to several questions.
type dialog struct {
	console  Console
	words    []string // typed ahead
	writeErr error    // the first, which ends the program at the next question
}

// A number is an answer. If it overflows, value is the nearest int32.
type number struct {
	value int32
	text  string // as typed, for messages
}

type choice struct {
	label string
	next  screen
}

func (d *dialog) printLine(format string, args ...any) { d.write(fmt.Sprintf(format, args...) + "\n") }

// reject says why an answer is not accepted. At a terminal it drops the rest of
// the line, which was meant for other questions; piped numbers are all read.
func (d *dialog) reject(format string, args ...any) {
	d.printLine(format, args...)
	if d.console.Terminal {
		d.words = nil
	}
}

func (d *dialog) write(text string) {
	if d.writeErr == nil {
		_, d.writeErr = fmt.Fprint(d.console.Out, text)
	}
}

func (d *dialog) choose(title string, choices []choice) (screen, error) {
	d.printLine("\n%s", title)
	for i, c := range choices {
		d.printLine("%d: %s", i+1, c.label)
	}
	for {
		option, err := d.ask("Opción: ")
		if err != nil {
			return nil, err
		}
		if 1 <= option.value && int(option.value) <= len(choices) {
			return choices[option.value-1].next, nil
		}
		d.reject("La opción %s no está en el menú: elige de 1 a %d.", option.text, len(choices))
	}
}

// ask repeats the question until it gets a number.
func (d *dialog) ask(question string) (number, error) {
	for d.writeErr == nil {
		word, err := d.nextWord(question)
		if unreadable, ok := errors.AsType[*input.LineError](err); ok {
			d.printLine("La línea %d %s.", unreadable.Line, lineErrorTexts[unreadable.Err])
			continue
		}
		if err != nil {
			return number{}, err
		}
		if n, ok := parseNumber(word); ok {
			return n, nil
		}
		d.reject("«%s» no es un número entero.", printable(word))
	}
	return number{}, d.writeErr
}

// nextWord returns the answer to a question. With piped input it prints both, so
// that the output reads like a typed session. At a terminal it skips a question
// whose answer was typed ahead.
func (d *dialog) nextWord(question string) (string, error) {
	echo, prompt := !d.console.Terminal, question
	if echo {
		d.write(question)
		prompt = ""
	}
	var err error
	for len(d.words) == 0 && err == nil {
		var line string
		line, err = d.console.ReadLine(prompt)
		d.words = splitWords(line)
	}
	var word string
	if err == nil {
		word, d.words = d.words[0], d.words[1:]
	}
	if echo || errors.Is(err, io.EOF) { // Ctrl-D leaves the cursor after the question
		d.printLine("%s", printable(word))
	}
	return word, err
}

func splitWords(line string) []string {
	return strings.FieldsFunc(phrase.Fold(line), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;()[]", r) })
}

func parseNumber(word string) (number, bool) {
	if !wholeNumber.MatchString(word) {
		return number{}, false
	}
	value, _ := strconv.ParseInt(word, 10, 32) // out of range, it gives the nearest
	return number{int32(value), truncate(word)}, true
}

// printable truncates typed text, and replaces its control characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, truncate(text))
}
