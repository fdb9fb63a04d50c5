package protocol

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

var (
	adviceOneLine = wording.Text{
		En: "Write one of the moves that were sent, alone on one line, once in each turn. Print anything else, such as debugging, to standard error.",
		Es: "Escribe una de las jugadas recibidas, sola en una línea y una sola vez por turno. Todo lo demás, como los mensajes de depuración, va a la salida de error.",
	}
	adviceReproduce = wording.Text{
		En: "To see it happen, run the program by hand and type the line that it was sent. If it remembers earlier turns, suspect that too.",
		Es: "Para verlo, ejecuta el programa a mano y escribe la línea que recibió. Si recuerda turnos anteriores, sospecha también de eso.",
	}
)

// IllegalMove is the fault of an answer that the rules refuse, for a reason in their own words,
// which are English.
func IllegalMove(reason string) *Fault {
	return &Fault{Kind: "illegal", Advice: adviceOneLine, Cause: wording.Text{
		En: "answered with no legal move (" + wording.Sanitize(reason) + ")", Es: "respondió con algo que no es una jugada legal",
	}}
}

func notAMove(en, es string) *Fault {
	f := IllegalMove(en)
	f.Cause.Es += " (" + es + ")"
	return f
}

// LateAnswer is the fault of a move that came after the time was up.
func LateAnswer() *Fault {
	return &Fault{Kind: "timeout", Cause: wording.Text{En: "ran out of time", Es: "agotó su tiempo"}, Advice: wording.Text{
		En: "Its move came too late. Make it think for less long; starting up counts towards its first move.",
		Es: "La jugada llegó tarde. Haz que piense menos; el arranque cuenta en el tiempo de la primera jugada.",
	}}
}

// NoAnswer returns the fault for an error from [process.Process.Ask], which came with a part of
// a line. It returns nil if the error is not the program's doing.
func NoAnswer(partial string, err error) *Fault {
	if exit, ok := errors.AsType[*process.ExitError](err); ok {
		return exitFault(exit.Status)
	}
	switch {
	case errors.Is(err, process.ErrClosedOutput):
		return &Fault{Kind: "closed", Cause: wording.Text{En: "closed its standard output", Es: "cerró su salida estándar"}, Advice: wording.Text{
			En: "Keep it open: each move is written there.",
			Es: "Déjala abierta: cada jugada se escribe en ella.",
		}}
	case errors.Is(err, process.ErrLongLine):
		return notAMove(fmt.Sprintf("the line is over %d bytes long", process.MaxLine), fmt.Sprintf("la línea tiene más de %d bytes", process.MaxLine))
	case errors.Is(err, process.ErrNotReading):
		return &Fault{Kind: "unread", Cause: wording.Text{En: "ran out of time without reading its input", Es: "agotó su tiempo sin leer su entrada"}, Advice: wording.Text{
			En: "Read a whole line from standard input on each turn; then write a move, and flush the output.",
			Es: "En cada turno, lee una línea entera de la entrada estándar; luego escribe una jugada y vacía el búfer de salida (flush).",
		}}
	case errors.Is(err, process.ErrTimeout) && partial != "":
		return &Fault{Kind: "unended", Cause: wording.Text{En: "ran out of time without ending its line", Es: "agotó su tiempo sin terminar su línea"}, Advice: wording.Text{
			En: "Write a newline after the move, and then flush the output.",
			Es: "Escribe un salto de línea tras la jugada y luego vacía el búfer de salida (flush).",
		}}
	case errors.Is(err, process.ErrTimeout):
		return &Fault{Kind: "timeout", Cause: wording.Text{En: "ran out of time without answering", Es: "agotó su tiempo sin responder"}, Advice: wording.Text{
			En: "Flush the output after each move: print(move, flush=True) in Python, fflush(stdout) in C. " +
				"If it does, it is too slow, is stuck in a loop, or waits for more input than one line. Starting up counts towards its first move.",
			Es: "Vacía el búfer de salida tras cada jugada: print(jugada, flush=True) en Python, fflush(stdout) en C. " +
				"Si ya lo hace, es demasiado lento, está atrapado en un bucle o espera más de una línea de entrada. El arranque cuenta en la primera jugada.",
		}}
	}
	return nil
}

func exitFault(status syscall.WaitStatus) *Fault {
	switch {
	case status.ExitStatus() == 0:
		return &Fault{Kind: "finished", Cause: wording.Text{En: "exited before the match was over", Es: "terminó antes del final de la partida"}, Advice: wording.Text{
			En: "It is started once for each match, so it must loop: read a line, write a move, and again until its input ends.",
			Es: "Se inicia una sola vez por partida, así que necesita un bucle: leer una línea, escribir una jugada y repetir hasta que se acabe la entrada.",
		}}
	case !status.Signaled():
		return &Fault{Kind: "exit", Cause: wording.Textf("exited with status %d", "terminó con el código %d", status.ExitStatus()), Advice: adviceReproduce}
	case status.Signal() == syscall.SIGSEGV:
		return &Fault{Kind: "segfault", Cause: wording.Text{En: "crashed (segmentation fault)", Es: "falló (violación de segmento)"}, Advice: wording.Text{
			En: "Look for a bad pointer, an index out of range, or a buffer too small for the line. ",
			Es: "Busca un puntero erróneo, un índice fuera de rango o un búfer demasiado pequeño para la línea. ",
		}.Then(adviceReproduce)}
	case status.Signal() == syscall.SIGKILL:
		return &Fault{Kind: "killed", Cause: wording.Text{En: "was killed", Es: "fue detenido por la fuerza"}, Advice: wording.Text{
			En: "The system does that to a program that uses too much memory.",
			Es: "El sistema hace eso con los programas que usan demasiada memoria.",
		}}
	}
	return &Fault{Kind: "crash", Cause: wording.Textf("crashed (%v)", "falló (%v)", status.Signal()), Advice: adviceReproduce}
}
