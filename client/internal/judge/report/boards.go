package report

import (
	"strconv"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/review"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
)

// A cell is a square of a drawn board, or a label at its edge.
type cell struct {
	Text, Class string
	IsLabel     bool
}

// A drawing is how a page shows one game.
type drawing struct {
	board func(*gamesv1.Position) [][]cell
	// marked returns the cells of that board that stand for a move. It may be nil.
	marked func(board [][]cell, move *gamesv1.Move) []*cell
	unit   wording.Text // says what a move's value is
	gain   wording.Text // names what a move takes at once
}

var pointsGained = wording.Text{En: "Points that it takes", Es: "Puntos que toma"}

var drawing2048 = drawing{board: draw2048, gain: pointsGained, unit: wording.Text{
	En: "A move's value is the chance, in percent, that a casual player survives 60 more moves.",
	Es: "El valor de una jugada es la probabilidad, en porcentaje, de que un aficionado sobreviva 60 jugadas más.",
}}

var drawings = map[string]drawing{
	"2048": drawing2048, "2048-random": drawing2048,
	"diamantes": {drawDiamantes, markedInDiamantes, wording.Text{
		En: "A move's value is how many points ahead you can expect to end.",
		Es: "El valor de una jugada indica con cuántos puntos de ventaja puedes esperar terminar.",
	}, pointsGained},
	"alak": {drawAlak, markedInAlak, wording.Text{
		En: "A move's value goes from -1, a loss, to 1, a win. Seat 1 is x.",
		Es: "El valor de una jugada va de -1, una derrota, a 1, una victoria. El puesto 1 es x.",
	}, wording.Text{En: "Pieces that it captures", Es: "Piezas que captura"}},
}

// drawingOf returns a game's own drawing, or else one that shows its notation.
func drawingOf(game string) drawing {
	if d, ok := drawings[game]; ok {
		return d
	}
	return drawing{board: drawNotation, gain: wording.Text{En: "What it takes", Es: "Lo que toma"}}
}

// drawBoard returns the position of a mistake, with both moves marked.
func drawBoard(game string, j review.Judgement) [][]cell {
	d, convert := drawingOf(game), boards.For(game)
	board := d.board(convert.Position(j.Position))
	if d.marked != nil {
		for _, c := range d.marked(board, convert.Move(j.Played.Move)) {
			c.Class = "bad"
		}
		for _, c := range d.marked(board, convert.Move(j.Best.Move)) {
			c.Class += " good"
		}
	}
	return board
}

func label(n int) cell { return cell{Text: strconv.Itoa(n), IsLabel: true} }

func appendNumbers(row []cell, numbers []int32) []cell {
	for _, n := range numbers {
		if row = append(row, cell{}); n != 0 {
			row[len(row)-1].Text = strconv.Itoa(int(n))
		}
	}
	return row
}

func drawNotation(p *gamesv1.Position) [][]cell { return [][]cell{{{Text: p.GetNotation()}}} }

func draw2048(p *gamesv1.Position) (board [][]cell) {
	for _, row := range p.GetG2048().GetRows() {
		board = append(board, appendNumbers(nil, row.GetCells()))
	}
	return board
}

func drawDiamantes(p *gamesv1.Position) [][]cell {
	board := [][]cell{{{IsLabel: true}}}
	for i, row := range p.GetDiamantes().GetRows() {
		board[0] = append(board[0], label(i+1))
		board = append(board, appendNumbers([]cell{label(i + 1)}, row.GetCells()))
	}
	return board
}

func markedInDiamantes(board [][]cell, move *gamesv1.Move) []*cell {
	return []*cell{&board[move.GetDiamantes().GetRow()][move.GetDiamantes().GetColumn()]}
}

func drawAlak(p *gamesv1.Position) [][]cell {
	board := make([][]cell, 2)
	for i, seat := range p.GetAlak().GetSlots() {
		board[0], board[1] = append(board[0], label(i)), append(board[1], cell{Text: [...]string{"", "x", "o"}[seat]})
	}
	return board
}

func markedInAlak(board [][]cell, move *gamesv1.Move) []*cell {
	return []*cell{&board[1][move.GetAlak().GetFromSlot()], &board[1][move.GetAlak().GetToSlot()]}
}
