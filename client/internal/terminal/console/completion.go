package console

import (
	"fmt"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// maxListed is how many candidates a second Tab shows.
const maxListed = 100

// completed returns d with its last word before the cursor replaced by what the candidates
// have in common. A space follows the only one, unless that is a folder.
func (d draft) completed(candidates []string) draft {
	if len(candidates) == 0 {
		return d
	}
	word := candidates[0]
	for _, other := range candidates[1:] {
		for !strings.HasPrefix(other, word) {
			word = withoutLastCharacter(word)
		}
	}
	if len(candidates) == 1 && !strings.HasSuffix(word, string(os.PathSeparator)) {
		word += " "
	}
	if start := strings.LastIndexByte(d.before, ' ') + 1; len(candidates) == 1 || len(word) >= len(d.before)-start {
		d.before = d.before[:start] + word
	}
	return d
}

// listCandidates sets candidates out in as many columns as fit in width.
func listCandidates(candidates []string, width int) string {
	const gap = 2
	listed := candidates[:min(len(candidates), maxListed)]
	cell := 0
	for _, word := range listed {
		cell = max(cell, ansi.StringWidth(word)+gap)
	}
	columns := max(width/cell, 1)
	rows := make([]string, (len(listed)+columns-1)/columns)
	for i, word := range listed {
		rows[i%len(rows)] += word + strings.Repeat(" ", cell-ansi.StringWidth(word))
	}
	var list strings.Builder
	for _, row := range rows {
		list.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	if more := len(candidates) - len(listed); more > 0 {
		fmt.Fprintf(&list, "and %d more\n", more)
	}
	return list.String()
}
