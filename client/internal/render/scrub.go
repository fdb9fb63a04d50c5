package render

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Plain returns text as one line that cannot command a terminal: line ends and
// tabs become spaces, and other control characters go.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return -1
		}
		return r
	}, text)
}

// PlainLines is Plain for each line of text.
func PlainLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Plain(line)
	}
	return strings.Join(lines, "\n")
}

// documents are the fields of the API that hold more than one line.
var documents = map[protoreflect.FullName]bool{
	"games.v1.Game.rules":                 true,
	"games.v1.ExportMatchResponse.record": true,
}

// Scrub makes every string in a message Plain. The rest of this package takes
// scrubbed messages, and writes their strings as they are.
func Scrub(m proto.Message) {
	// The walk fails only if the visitor does.
	_ = protorange.Range(m.ProtoReflect(), func(path protopath.Values) error {
		last := path.Index(-1)
		text, ok := last.Value.Interface().(string)
		if !ok {
			return nil
		}
		parent := path.Index(-2).Value
		switch field := last.Step.FieldDescriptor(); {
		case last.Step.Kind() == protopath.ListIndexStep:
			parent.List().Set(last.Step.ListIndex(), protoreflect.ValueOfString(Plain(text)))
		case field != nil && documents[field.FullName()]:
			parent.Message().Set(field, protoreflect.ValueOfString(PlainLines(text)))
		case field != nil:
			parent.Message().Set(field, protoreflect.ValueOfString(Plain(text)))
		}
		return nil
	})
}

// Quote repeats what a person typed, for a message: escaped, and cut if it is long.
func Quote(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return fmt.Sprintf("%q", text)
}
