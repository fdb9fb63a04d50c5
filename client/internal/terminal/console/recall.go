package console

import (
	"slices"
	"strings"
)

// A recall steps through the past commands that begin with what had been typed.
type recall struct {
	lines []string // oldest first, and then what had been typed
	shown int
}

func newRecall(past []string, typed string) *recall {
	lines := slices.DeleteFunc(slices.Clone(past), func(line string) bool { return !strings.HasPrefix(line, typed) })
	return &recall{lines: append(lines, typed), shown: len(lines)}
}

// step returns an older line for -1 and a newer one for 1, and stops at either end.
func (r *recall) step(direction int) draft {
	r.shown = min(max(r.shown+direction, 0), len(r.lines)-1)
	return draft{before: r.lines[r.shown]}
}
