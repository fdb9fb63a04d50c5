package checkdiamantes

import (
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// What was expected, and what came.
var (
	anAnswer           = wording.Text{En: "The program goes on, and waits for the next line.", Es: "El programa continúa y espera la línea siguiente."}
	aMenu              = wording.Text{En: "A menu.", Es: "Un menú."}
	aBoard             = wording.Text{En: "A board.", Es: "Un tablero."}
	theMainMenu        = wording.Text{En: "The main menu: 1 Score, 2 Jugar, 3 Salir.", Es: "El menú principal: 1 Score, 2 Jugar, 3 Salir."}
	thePlayMenu        = wording.Text{En: "Load, against the machine, two players, back.", Es: "Cargar, contra la máquina, dos jugadores, regresar."}
	theEnd             = wording.Text{En: "The program ends.", Es: "El programa termina."}
	theLastMove        = wording.Text{En: "The game ends: the board is empty.", Es: "La partida termina: el tablero está vacío."}
	theGameGoesOn      = wording.Text{En: "The game goes on: there are cells left.", Es: "La partida sigue: quedan casillas."}
	askedAgain         = wording.Text{En: "The same board, and the same player's turn.", Es: "El mismo tablero, y el turno del mismo jugador."}
	oneMoveFrom        = wording.Text{En: "One move of the machine on this board:", Es: "Una jugada de la máquina en este tablero:"}
	sameGame           = wording.Text{En: "A new run goes on with the game that -1 saved. ", Es: "Otra ejecución continúa la partida guardada con -1. "}
	scoresAfterSave    = wording.Text{En: "After saving a game with -1, the same scores as before it:", Es: "Tras guardar una partida con -1, el mismo marcador que antes:"}
	scoresAfterRestart = wording.Text{En: "After leaving with 3 and starting again, the same scores:", Es: "Tras salir con 3 y volver a empezar, el mismo marcador:"}
	hasEnded           = wording.Text{En: "The program ended.", Es: "El programa terminó."}
	neverDealt         = wording.Text{En: "No board held its greatest number. One was:", Es: "Ningún tablero tuvo su número más alto. Uno fue:"}
	noReply            = wording.Text{En: "That board: the machine took nothing.", Es: "Ese mismo tablero: la máquina no quitó nada."}
	lostInSave         = wording.Text{
		En: " The board was kept, so the points or the turn were not.",
		Es: " El tablero se conservó, así que se perdieron los puntos o el turno.",
	}
	noFile = wording.Text{En: "The program did not write it.", Es: "El programa no lo escribió."}
)

// Why a rule is unjudged.
var (
	notUnderstood = wording.Text{En: "The check did not understand what the program asked for.", Es: "La comprobación no entendió qué pedía el programa."}
	menuNotRead   = wording.Text{
		En: "No menu could be read: the main one has three options and the play menu four, each with its number or letter.",
		Es: "No se pudo leer el menú: el principal tiene tres opciones y el de juego cuatro, cada una con su número o letra.",
	}
	boardNotRead = wording.Text{
		En: "No board could be read: numbers in columns, with a row and a column of labels from 1.",
		Es: "No se pudo leer el tablero: números en columnas, con una fila y una columna de etiquetas desde el 1.",
	}
	cellNotTaken = wording.Text{
		En: "The program took no cell, whether its row and column were typed in turn, as 2 3 or as 2,3.",
		Es: "El programa no aceptó ninguna casilla: ni con la fila y la columna por separado, ni como 2 3, ni como 2,3.",
	}
	columnFirst   = wording.Text{En: "The program asks for the column before the row.", Es: "El programa pide la columna antes que la fila."}
	turnNotRead   = wording.Text{En: "The check could not tell whose turn it was.", Es: "La comprobación no pudo saber de quién era el turno."}
	winnerNotRead = wording.Text{En: "The check could not tell who had won.", Es: "La comprobación no pudo saber quién había ganado."}
	scoresNotRead = wording.Text{En: "The check could not tell whom the Score screen gave each game to.", Es: "La comprobación no pudo saber a quién anota cada partida la pantalla Score."}
	notDealt      = wording.Text{En: "No game came to the situation that this rule is about.", Es: "Ninguna partida llegó a la situación de la que trata esta regla."}
	tooSlow       = wording.Text{En: "The check ran out of time. Shorten the program's delays.", Es: "Se agotó el tiempo de la comprobación. Acorta las esperas del programa."}
)

// quote returns the end of a screen, to follow a sentence or to stand alone.
func quote(screen string) wording.Text {
	if screen = lastLines(screen, 10); screen == "" {
		return wording.Text{En: "\nIt showed nothing.", Es: "\nNo mostró nada."}
	}
	return wording.Textf("\nIt showed:\n%s", "\nMostró:\n%s", screen)
}

func trimmed(t wording.Text) wording.Text {
	return wording.Text{En: strings.Trim(t.En, "\n"), Es: strings.Trim(t.Es, "\n")}
}

func aDeal(size int) wording.Text {
	return wording.Textf("Numbers from 1 to %d, and no empty cell.", "Números del 1 al %d, y ninguna casilla vacía.", size)
}

func aFile(name string) wording.Text {
	return wording.Textf("A file %s, after a win and a save.", "Un archivo %s, tras ganar una partida y guardar otra.", name)
}

func change(before, after *scoreboard) wording.Text {
	return wording.Textf("Before:\n%s\nAfter:\n%s", "Antes:\n%s\nDespués:\n%s", lastLines(before.text, 12), lastLines(after.text, 12))
}

func (e *ending) victorName() wording.Text {
	switch {
	case !e.machine:
		return wording.Textf("player %d", "el jugador %d", e.victor)
	case e.victor == e.turn:
		return wording.Text{En: "the player", Es: "el jugador"}
	}
	return wording.Text{En: "the machine", Es: "la máquina"}
}

// result says how a game should have ended.
func (e *ending) result() wording.Text {
	if e.victor == nobody {
		return wording.Textf("Tablas, with %d points each.", "Tablas, con %d puntos cada uno.", e.points[1])
	}
	how := wording.Verbatim(fmt.Sprintf(", %d-%d.", e.points[e.victor], e.points[e.victor.other()]))
	if e.resigned {
		how = wording.Text{En: ", since the other resigned.", Es: ", porque el otro se rindió."}
	}
	return wording.Text{En: "A win for ", Es: "Gana "}.Then(e.victorName()).Then(how)
}

// scoring says how a game should have changed the scores.
func (e *ending) scoring() wording.Text {
	if e.victor == nobody {
		return e.result().Then(wording.Text{En: " Score counts no win or loss.", Es: " Score no anota victorias ni derrotas."})
	}
	return e.result().Then(wording.Text{En: " Score counts it.", Es: " Score lo anota."})
}
