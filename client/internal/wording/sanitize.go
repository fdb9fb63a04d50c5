package wording

import (
	"strings"
	"unicode"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Sanitize returns text as one line that is safe to write to a terminal: line
// ends and tabs become spaces, and other control characters are removed.
func Sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case IsControl(r):
			return -1
		}
		return r
	}, text)
}

// IsControl tells whether a terminal may act on r, rather than show it.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// SanitizeLines is [Sanitize] for each line of text.
func SanitizeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Sanitize(line)
	}
	return strings.Join(lines, "\n")
}

// multilineFields are the fields of the API that hold more than one line.
var multilineFields = map[protoreflect.FullName]bool{
	"games.v1.Game.rules":                 true,
	"games.v1.ContestStanding.note":       true,
	"games.v1.ContestStanding.note_es":    true,
	"games.v1.ExportMatchResponse.record": true,
	"games.v1.Turn.log":                   true,
}

// SanitizeMessage sanitizes every string in m, in place. Fields that hold a
// document, such as a game's rules, keep their line ends.
func SanitizeMessage(m proto.Message) {
	// The walk fails only if the visitor does.
	_ = protorange.Range(m.ProtoReflect(), func(path protopath.Values) error {
		last := path.Index(-1)
		if entries, ok := last.Value.Interface().(protoreflect.Map); ok {
			sanitizeKeys(entries)
		}
		text, ok := last.Value.Interface().(string)
		if !ok {
			return nil
		}
		parent := path.Index(-2).Value
		switch field := last.Step.FieldDescriptor(); {
		case last.Step.Kind() == protopath.ListIndexStep:
			parent.List().Set(last.Step.ListIndex(), protoreflect.ValueOfString(Sanitize(text)))
		case field != nil && multilineFields[field.FullName()]:
			parent.Message().Set(field, protoreflect.ValueOfString(SanitizeLines(text)))
		case field != nil:
			parent.Message().Set(field, protoreflect.ValueOfString(Sanitize(text)))
		}
		return nil
	})
}

// sanitizeKeys sanitizes a map's keys, which the walk does not visit.
func sanitizeKeys(entries protoreflect.Map) {
	entries.Range(func(key protoreflect.MapKey, value protoreflect.Value) bool {
		if clean := Sanitize(key.String()); clean != key.String() {
			entries.Clear(key)
			entries.Set(protoreflect.ValueOfString(clean).MapKey(), value)
		}
		return true
	})
}
