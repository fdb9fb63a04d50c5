package console

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// assumedWidth stands for the width of a terminal that reports none.
const assumedWidth = 80

func columns() int {
	width, _ := size()
	return cmp.Or(width, assumedWidth)
}

// A promptView is the prompt on the screen: the cursor's row, and any status line above it.
// Neither ever wraps. The zero promptView is a cursor at the start of an empty row.
type promptView struct {
	status string
	row    string
	atEnd  bool // row is exactly what shows, and the cursor follows it
}

// showStatus leaves the cursor and its row alone, except when it first makes room.
func (v *promptView) showStatus(status string) {
	status = ansi.Truncate(status, columns()-1, ">")
	switch {
	case status == v.status:
	case v.status == "":
		fmt.Print("\r" + status + eraseRight + "\n")
		v.row, v.atEnd = "", false
	default:
		fmt.Print(ansi.SaveCursor + "\r" + cursorUp(1) + status + eraseRight + ansi.RestoreCursor)
	}
	v.status = status
}

func (v *promptView) showLine(prompt string, d draft) {
	text, cursor := d.view(columns() - 1 - ansi.StringWidth(prompt))
	row, behind := prompt+text, ansi.StringWidth(text)-cursor
	added, appended := strings.CutPrefix(row, v.row)
	switch {
	case behind > 0:
		fmt.Print("\r" + row + eraseRight + ansi.CursorBackward(behind))
	case v.atEnd && appended:
		fmt.Print(added)
	default:
		fmt.Print("\r" + row + eraseRight)
	}
	v.row, v.atEnd = row, behind == 0
}

// fits tells whether a resize has left the rows as they were drawn.
func (v *promptView) fits() bool {
	return max(ansi.StringWidth(v.status), ansi.StringWidth(v.row)) < columns()
}

func (v *promptView) erase() {
	if v.status != "" {
		fmt.Print(cursorUp(1))
	}
	fmt.Print("\r" + eraseBelow)
	*v = promptView{}
}

// leave keeps the line on the screen without the status, and moves below it.
func (v *promptView) leave(prompt string, d draft) {
	if v.status != "" {
		v.erase()
	}
	v.showLine(prompt, d)
	fmt.Println()
	*v = promptView{}
}
