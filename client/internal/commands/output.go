package commands

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client/internal/render"
)

var errCannotWrite = errors.New("cannot write the output")

// An output writes answers, as text for a person or as lines of JSON.
type output struct {
	stdout, stderr io.Writer
	screen         func() render.Screen
	abort          func(error) // ends the run

	json bool
	line int // of the script, for the error being reported; 0 if none
}

// Write writes to standard output, and ends the run if it cannot.
func (o *output) Write(p []byte) (int, error) {
	n, err := o.stdout.Write(p)
	if err != nil {
		o.abort(fmt.Errorf("%w: %w", errCannotWrite, err))
	}
	return n, err
}

// print writes text, unless the answers are in JSON.
func (o *output) print(text string) {
	if !o.json && text != "" {
		_, _ = io.WriteString(o, text) // Write deals with failure
	}
}

// tip writes advice, which only a person at a terminal needs.
func (o *output) tip(advice string) {
	if s := o.screen(); s.Width > 0 {
		o.print(s.Prose(s.Faint(advice)))
	}
}

// notice writes a remark that is no part of any answer.
func (o *output) notice(text string) { fmt.Fprint(o.stderr, o.screen().Prose(text)) }

// interrupted moves on from the line where Ctrl-C was pressed.
func (o *output) interrupted() {
	if o.screen().Width > 0 {
		o.print("\n")
	}
}

// answer scrubs a response and writes it: as JSON, or else as what text makes of it.
func (o *output) answer(response proto.Message, text func(render.Screen) string) error {
	render.Scrub(response)
	if !o.json {
		o.print(text(o.screen()))
		return nil
	}
	encoded, err := encode(response)
	if err != nil {
		return err
	}
	return o.fields(encoded, "")
}

func encode(m proto.Message) (json.RawMessage, error) {
	return protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(m)
}

// An object is the JSON of an answer that is no RPC's response.
type object = map[string]any

// fields writes value as one compact line of JSON, or else writes text.
func (o *output) fields(value any, text string) error {
	if !o.json {
		o.print(text)
		return nil
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, _ = line.WriteTo(o) // Write deals with failure
	return nil
}

// report tells of a failure: on standard error, or as the command's line of JSON.
func (o *output) report(err error) {
	if errors.Is(err, errReported) {
		return
	}
	if o.json {
		type failure struct {
			Reason  string `json:"reason"`
			Message string `json:"message"`
		}
		_ = o.fields(object{"error": failure{reasonName(err), sentence(err)}}, "") // strings always encode
		return
	}
	place := ""
	if o.line > 0 {
		place = fmt.Sprintf("line %d: ", o.line)
	}
	// Left unwrapped, so that a command in it can be copied.
	fmt.Fprintln(o.stderr, strings.TrimSpace("error: "+place+sentence(err)+advice(err)))
}

// streamed scrubs one message of a stream and, in JSON, writes its line.
func (o *output) streamed(message proto.Message) error {
	return o.answer(message, func(render.Screen) string { return "" })
}
