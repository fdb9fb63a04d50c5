package check2048

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// filter is the form of a program that reads a push from each line, and writes the next board.
//
// It may write any number of boards for a line, of which the last counts. So each push is
// followed by a marker, whose answer shows where that of the push ends. Two markers take turns,
// or a push with no answer would go unseen.
type filter struct{}

// The tiles of a marker move in every direction, never merge, and stay out of the corners, where
// a wrong new tile may overwrite one.
var markers = []board{{5: 8, 6: 32, 9: 128, 10: 512}, {5: 16, 6: 64, 9: 256, 10: 512}}

// markerOf returns the index of the marker whose tiles b has, wherever they and any new ones are, or -1.
func markerOf(b board) int {
	large := func(b board) []int {
		cells := slices.DeleteFunc(b[:], func(cell int) bool { return cell <= 4 })
		slices.Sort(cells)
		return slices.Compact(cells)
	}
	own := large(b)
	return slices.IndexFunc(markers, func(marker board) bool { return slices.Equal(own, large(marker)) })
}

func (filter) command(c sandbox.Command) sandbox.Command { return c }

func (f filter) input(pushes []push) (input []byte) {
	for i, p := range pushes {
		input = append(input, f.line(p)+"\n"+f.line(push{markers[i%len(markers)], p.direction})+"\n"...)
	}
	return input
}

var (
	noBoard    = wording.Text{En: "It wrote no board for this line.", Es: "No escribió ningún tablero para esta línea."}
	endedEarly = wording.Text{
		En: "It answered this line, and ended without answering the next. It must go on until its input ends.",
		Es: "Respondió a esta línea y terminó sin responder a la siguiente. Debe seguir hasta que se acabe la entrada.",
	}
)

func (filter) answers(pushes []push, output string, err error) (answers []answer) {
	boards := findBoards(output)
	last := answer{fault: noBoard}
	for _, b := range boards {
		switch marker := markerOf(b); {
		case marker < 0:
			last = answer{board: b}
		case marker == len(answers)%len(markers) && len(answers) < len(pushes):
			answers, last = append(answers, last), answer{fault: noBoard}
		}
	}
	switch {
	case len(pushes) > 1:
		return answers
	case answers == nil && len(boards) == 1 && last.isBoard() && err == nil:
		return []answer{{fault: endedEarly}}
	case answers == nil && last.isBoard():
		// The program spoilt the marker, whose boards are then the later half, or crashed on it.
		return []answer{{board: boards[(len(boards)-1)/2]}}
	}
	return answers
}

func (filter) line(p push) string { return p.board.list() + " " + p.direction }
