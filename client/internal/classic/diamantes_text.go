package classic

import (
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const machineName = "la máquina"

var roleNames = map[gamesv1.Role]string{
	gamesv1.Role_ROLE_SOLO:   "jugador",
	gamesv1.Role_ROLE_FIRST:  "jugador1",
	gamesv1.Role_ROLE_SECOND: "jugador2",
}

var lineErrorTexts = map[error]string{
	input.ErrTooLong: "es demasiado larga: el máximo es 1 MiB",
	input.ErrNotUTF8: "no está en UTF-8: guarda el texto como UTF-8",
}

func isMachine(match *gamesv1.Match, seat int32) bool {
	return match.GetSeats()[seat-1].GetKind() == gamesv1.SeatKind_SEAT_KIND_MACHINE
}

func seatName(match *gamesv1.Match, seat int32) string {
	switch {
	case isMachine(match, seat):
		return machineName
	case isMachine(match, 3-seat):
		return roleNames[gamesv1.Role_ROLE_SOLO]
	case seat == 1:
		return roleNames[gamesv1.Role_ROLE_FIRST]
	}
	return roleNames[gamesv1.Role_ROLE_SECOND]
}

func drawDiamantes(board *gamesv1.DiamantesBoard) string {
	size := len(board.GetRows())
	width := len(strconv.Itoa(size))
	line := func(label int, cells []int32) string {
		text := fmt.Appendf(nil, "%*d", width, label)
		for _, cell := range cells {
			text = fmt.Appendf(text, " |%*d", width, cell)
		}
		return string(text)
	}
	columns := make([]int32, size)
	for i := range columns {
		columns[i] = int32(i + 1)
	}
	header := line(0, columns)
	lines := []string{header, strings.Repeat("-", len(header)+1)}
	for i, row := range board.GetRows() {
		lines = append(lines, line(i+1, row.GetCells()))
	}
	return strings.Join(lines, "\n")
}

func pointsLine(match *gamesv1.Match, position *gamesv1.Position) string {
	var parts []string
	for i, points := range position.GetPoints() {
		parts = append(parts, fmt.Sprintf("%s: %d", seatName(match, int32(i+1)), points))
	}
	line := "Puntos de " + strings.Join(parts, " | Puntos de ")
	if komi := match.GetKomi(); komi > 0 { // a match that was saved outside this program may have one
		line += fmt.Sprintf(" (con un komi de %d)", komi)
	}
	return line
}

func moveLine(match *gamesv1.Match, moved *gamesv1.Moved) string {
	who := seatName(match, moved.GetSeat())
	if who == machineName {
		who = "La máquina"
	}
	points := phrase.Plural(len(moved.GetDiamantes().GetRemoved()), "punto", "puntos")
	cell := moved.GetMove().GetDiamantes()
	return fmt.Sprintf("%s toma la casilla de la fila %d, columna %d y suma %s.", who, cell.GetRow(), cell.GetColumn(), points)
}

func resultLine(match *gamesv1.Match) string {
	switch seat := winner(match.GetOutcome()); {
	case seat != 0:
		return "Ganó " + seatName(match, seat)
	case len(match.GetOutcome().GetResults()) == 0:
		return "La partida terminó sin resultado."
	}
	return "La partida terminó en Tablas"
}

// illegalMoveLine explains why the server refused to pick a cell.
func illegalMoveLine(board *gamesv1.DiamantesBoard, row, column number) string {
	switch size := int32(len(board.GetRows())); {
	case row.value < 1 || row.value > size:
		return fmt.Sprintf("La fila %s está fuera del tablero: las filas van de 1 a %d.", row.text, size)
	case column.value < 1 || column.value > size:
		return fmt.Sprintf("La columna %s está fuera del tablero: las columnas van de 1 a %d.", column.text, size)
	}
	return fmt.Sprintf("La casilla de la fila %d, columna %d está vacía: elige otra.", row.value, column.value)
}

// describeError explains a failed call in Spanish, or returns "" if the program
// cannot continue after it. A transient failure is not the request's fault.
func describeError(err error) (why string, transient bool) {
	switch reason := client.Reason(err); {
	case reason == gamesv1.ErrorReason_ERROR_REASON_INVALID_RECORD:
		where := ""
		if line := damagedLine(err); line > 0 {
			where = fmt.Sprint(" en la línea ", line)
		}
		return "el archivo tablero.dat está dañado" + where + ". Corrígelo, o guarda otra partida para reemplazarlo", false
	case isStale(err):
		return "la partida cambió mientras tanto y sigue desde donde está ahora", false
	case reason == gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED:
		return "llegaste a un límite del servidor. Espera un momento, o termina alguna de las partidas que muestra «gamecli matches»", true
	case reason == gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED:
		return "el servidor no puede escribir en el disco. Revisa el espacio libre y los permisos", true
	case status.Code(err) == codes.Unavailable:
		return "no hay conexión con el servidor. Inténtalo de nuevo cuando vuelva", true
	}
	return "", false
}

// damagedLine returns the line at which the server found a save damaged, or 0 if it names none.
func damagedLine(err error) (line int) {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			line, _ = strconv.Atoi(info.GetMetadata()["line"])
		}
	}
	return line
}

func isStale(err error) bool {
	reason := client.Reason(err)
	return reason == gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE || reason == gamesv1.ErrorReason_ERROR_REASON_MATCH_OVER
}
