// Package wording prepares text for people: it words a message in two languages, suggests
// spellings, quotes for a shell, and removes control characters from text that is not trusted.
package wording

import (
	"fmt"
	"strings"
)

// A Text is something that students read, in English and in Spanish.
type Text struct{ En, Es string }

// Textf formats the same arguments in both languages.
func Textf(en, es string, args ...any) Text {
	return Text{fmt.Sprintf(en, args...), fmt.Sprintf(es, args...)}
}

// Verbatim returns a text that reads the same in both languages.
func Verbatim(text string) Text { return Text{text, text} }

// In returns the text in a language, which is "en" or "es".
func (t Text) In(language string) string {
	if language == "es" {
		return t.Es
	}
	return t.En
}

// Then returns t followed by more.
func (t Text) Then(more Text) Text { return Text{t.En + more.En, t.Es + more.Es} }

// ThenLine returns t, if it is not empty, followed by more on a new line.
func (t Text) ThenLine(more Text) Text {
	if t == (Text{}) {
		return more
	}
	return t.Then(Verbatim("\n")).Then(more)
}

// Cut returns at most so many bytes from the start of text, as valid UTF-8.
func Cut(text string, bytes int) string { return strings.ToValidUTF8(text[:min(len(text), bytes)], "") }
