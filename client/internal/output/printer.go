// Package output writes the results and errors of commands, either as text for
// people or as one line of JSON each.
package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ErrWriteFailed wraps the error of a failed write to standard output.
var ErrWriteFailed = errors.New("cannot write the output")

// A Printer writes to standard output and standard error. A failed write to
// standard output aborts the run, so callers need not check for one.
type Printer struct {
	console *console.Console
	abort   func(error)
	json    bool

	programName  string // on any machine
	executable   string // on this one
	bareCommands bool
	commandLine  string // the executable and its flags
}

// NewPrinter returns a Printer in text mode. When a write fails, it calls abort
// with an error that wraps [ErrWriteFailed].
func NewPrinter(c *console.Console, abort func(error)) *Printer {
	return &Printer{console: c, abort: abort}
}

// JSON tells whether results are written as JSON.
func (p *Printer) JSON() bool { return p.json }

// SetJSON chooses between JSON and text.
func (p *Printer) SetJSON(on bool) { p.json = on }

// Interactive tells whether a person at a terminal is reading text, and so can
// be asked to confirm or to go on playing.
func (p *Printer) Interactive() bool { return p.console.Interactive() && !p.json }

// Write writes to standard output, in either mode. Like all that a Printer writes, it takes
// the place of any prompt.
func (p *Printer) Write(data []byte) (int, error) {
	p.console.Erase()
	n, err := os.Stdout.Write(data)
	if err != nil {
		p.abort(fmt.Errorf("%w: %w", ErrWriteFailed, err))
	}
	return n, err
}

// Print writes text, except in JSON mode.
func (p *Printer) Print(text string) {
	if !p.json && text != "" {
		_, _ = io.WriteString(p, text) // Write handles failure
	}
}

// Tip writes advice in grey, only to a terminal and not in JSON mode.
func (p *Printer) Tip(advice string) {
	if s := p.Screen(); s.Width > 0 {
		p.Print(s.Paragraph(s.Faint(advice)))
	}
}

// Notice writes a remark to standard error, in either mode.
func (p *Printer) Notice(text string) {
	p.console.Erase()
	fmt.Fprint(os.Stderr, p.Screen().Paragraph(text))
}

// Bell rings the bell, for a person at a terminal.
func (p *Printer) Bell() {
	if p.Interactive() {
		fmt.Print("\a")
	}
}

// Interrupted ends the line on which a terminal has echoed Ctrl-C.
func (p *Printer) Interrupted() {
	if p.console.Width() > 0 {
		p.Print("\n")
	}
}

// Response sanitizes response in place and writes it as a command's result: as
// JSON, or else as the text that format returns.
func (p *Printer) Response(response proto.Message, format func(render.Screen) string) error {
	wording.SanitizeMessage(response)
	if !p.json {
		p.Print(format(p.Screen()))
		return nil
	}
	encoded, err := marshalProto(response)
	if err != nil {
		return err
	}
	return p.writeJSON(encoded)
}

// Match is Response for a match, whose JSON is {"match":…}.
func (p *Printer) Match(m *gamesv1.Match, format func(render.Screen) string) error {
	if p.json {
		m = withoutCursorFields(m)
	}
	return p.Response(&gamesv1.GetMatchResponse{Match: m}, format)
}

// withoutCursorFields returns a copy of m without what only a cursor needs.
func withoutCursorFields(m *gamesv1.Match) *gamesv1.Match {
	m = proto.CloneOf(m)
	_ = protorange.Range(m.ProtoReflect(), func(path protopath.Values) error { // it fails only if this does
		if message, ok := path.Index(-1).Value.Interface().(protoreflect.Message); ok {
			for _, name := range []protoreflect.Name{"legal_moves", "previews", "slides"} {
				if field := message.Descriptor().Fields().ByName(name); field != nil {
					message.Clear(field)
				}
			}
		}
		return nil
	})
	return m
}

// StreamMessage sanitizes one message of a stream in place and, in JSON mode,
// writes it.
func (p *Printer) StreamMessage(message proto.Message) error {
	return p.Response(message, func(render.Screen) string { return "" })
}

// Fields is the JSON object of a result that is not an RPC's response. A value may be
// a protobuf message.
type Fields map[string]any

// Result writes a command's result: fields in JSON mode, or else text.
func (p *Printer) Result(fields Fields, text string) error {
	if !p.json {
		p.Print(text)
		return nil
	}
	encoded := maps.Clone(fields)
	for name, value := range fields {
		if message, ok := value.(proto.Message); ok {
			var err error
			if encoded[name], err = marshalProto(message); err != nil {
				return err
			}
		}
	}
	return p.writeJSON(encoded)
}

// marshalProto returns a message in gamecli's JSON form.
func marshalProto(m proto.Message) (json.RawMessage, error) {
	return protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(m)
}

// writeJSON writes value as one compact line.
func (p *Printer) writeJSON(value any) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, _ = line.WriteTo(p) // Write handles failure
	return nil
}

// Error reports err: on standard error, or as the command's line of JSON.
func (p *Printer) Error(err error) { p.report("", err) }

// ErrorAtLine is Error for a line of a script. Only the text form names the line.
func (p *Printer) ErrorAtLine(line int, err error) { p.report(fmt.Sprintf("line %d: ", line), err) }

func (p *Printer) report(location string, err error) {
	if errors.Is(err, failure.ErrReported) {
		return
	}
	if p.json {
		type jsonError struct {
			Reason  string `json:"reason"`
			Message string `json:"message"`
		}
		_ = p.writeJSON(Fields{"error": jsonError{failure.ReasonName(err), failure.Message(err)}}) // strings always encode
		return
	}
	p.console.Erase()
	// Not wrapped, so that a command in it can be copied.
	fmt.Fprintln(os.Stderr, strings.TrimSpace("error: "+location+p.explain(err)))
}

// OnSuspend is [console.Console.OnSuspend].
func (p *Printer) OnSuspend(tell func(suspended bool)) { p.console.OnSuspend(tell) }
