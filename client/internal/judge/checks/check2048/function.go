package check2048

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const functionName = "move2048"

//go:embed driver.py
var driver string

// function is the form of a Python file that defines move2048, which the driver calls.
type function struct{}

// A result is one line from the driver.
type result struct {
	Cells    *board // what the call returned, if that is a board
	Returned string // or else that value, as Python writes it
	Raised   string // or else the exception, after its line
	Hung     bool   // the call was interrupted at that line, and is the last
	Loading  string // the first exception from the file's other statements
}

func (function) command(c sandbox.Command) sandbox.Command {
	c.Args = []string{c.Args[0], "-B", "-W", "ignore", "-c", driver, c.Args[1]}
	return c
}

func (function) input(pushes []push) []byte {
	calls := make([]string, len(pushes))
	for i, p := range pushes {
		calls[i] = fmt.Sprintf("[%s, %q]", p.board.list(), p.direction)
	}
	return []byte("[" + strings.Join(calls, ",") + "]")
}

func (function) answers(pushes []push, output string, _ error) (answers []answer) {
	for line := range strings.Lines(output) {
		var r result
		if len(answers) == len(pushes) || json.Unmarshal([]byte(line), &r) != nil {
			break
		}
		a := answer{hung: r.Hung, loading: r.Loading}
		switch {
		case r.Cells != nil:
			a.board = *r.Cells
		case r.Hung:
			a.fault = checks.Cause(process.ErrTimeout).Then(quote(r.Raised))
		case r.Raised != "":
			a.fault = wording.Text{En: "An exception:", Es: "Una excepción:"}.Then(quote(r.Raised))
		case r.Returned == "None":
			a.fault = wording.Text{En: "None. The function must return the board: to print it is not enough.", Es: "None. La función debe devolver el tablero con return: no basta con imprimirlo."}
		default:
			a.fault = wording.Text{En: "A value that is not 4 rows of 4 numbers or letters:", Es: "Un valor que no son 4 filas de 4 números o letras:"}.Then(quote(r.Returned))
		}
		answers = append(answers, a)
	}
	return answers
}

func (function) line(p push) string {
	return fmt.Sprintf("%s(%s, '%s')", functionName, p.board.list(), p.direction)
}
