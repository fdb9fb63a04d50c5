package console

import "strings"

// A search looks through the past commands while its text is typed, after Ctrl-R.
type search struct {
	past     []string // oldest first
	original draft    // the line before the search
	text     string
	found    int  // the index of the line last found, or len(past)
	failed   bool // no line has the text
}

func newSearch(past []string, original draft) *search {
	return &search{past: past, original: original, found: len(past)}
}

// press returns the line after a key. If the key is not the search's own, ok is false.
func (s *search) press(key string, line draft) (_ draft, ok bool) {
	from, direction := len(s.past)-1, -1
	switch {
	case key == ctrlR:
		from = s.found - 1
	case key == ctrlS:
		from, direction = s.found+1, 1
	case key == backspace || key == ctrlH:
		s.text = withoutLastCharacter(s.text)
	case IsPrintable(key):
		if len(s.text) < maxLineBytes {
			s.text += key
		}
		from = min(s.found, from)
	default:
		return line, false
	}
	if s.text == "" {
		s.found, s.failed = len(s.past), false
		return s.original, true
	}
	for i := from; 0 <= i && i < len(s.past); i += direction {
		if at := strings.Index(s.past[i], s.text); at >= 0 {
			s.found, s.failed = i, false
			return draft{s.past[i][:at], s.past[i][at:]}, true
		}
	}
	s.failed = s.found == len(s.past) || !strings.Contains(s.past[s.found], s.text)
	return line, true
}

// prompt leaves at least a third of the columns to the line.
func (s *search) prompt(columns int) string {
	label := "(reverse-i-search)`"
	if s.failed {
		label = "(failed reverse-i-search)`"
	}
	return lastColumns(label+s.text+"': ", columns*2/3)
}
