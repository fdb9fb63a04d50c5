// Package checkalak checks an answer to the Alak assignment: a program that reads the moves of two
// people, one on each line. The assignment fixes the words INVALID, P1 WINS, P2 WINS and quit, and
// that the board is shown. Any other output is allowed.
//
// A check first learns how the program draws and counts. It then plays a few long games, since each
// needs a process of its own, and looks for short ones only when a long one goes wrong.
package checkalak

import (
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

var rules = []*checks.Rule{
	checks.Runs, boardRule, moveRule, jumpRule, turnsRule,
	captureRule, longRunRule, bothSidesRule, edgeRule, gapRule, selfCaptureRule, captureFirstRule,
	illegalMoveRule, badTextRule, winRules[0], winRules[1], quitRule,
}

var boardRule = &checks.Rule{
	ID: "board",
	Statement: wording.Text{
		En: "The board is shown after each move.",
		Es: "El tablero se muestra después de cada jugada.",
	},
	Advice: wording.Text{
		En: "Print the 11 slots to standard output inside the game's loop, as in xxxx___oooo.",
		Es: "Escribe las 11 casillas en la salida estándar dentro del bucle del juego, como en xxxx___oooo.",
	},
}

var moveRule = &checks.Rule{
	ID: "move",
	Statement: wording.Text{
		En: "A piece moves to the nearest empty slot on its left or on its right.",
		Es: "Una ficha se mueve a la casilla vacía más cercana a su izquierda o a su derecha.",
	},
	Advice: wording.Text{
		En: "A line has the slot to leave and the slot to reach. Empty the one and fill the other. Try both directions, and the slots at both ends.",
		Es: "Cada línea trae la casilla de origen y la de destino. Vacía la primera y ocupa la segunda. Prueba los dos sentidos y las casillas de los dos extremos.",
	},
}

var jumpRule = &checks.Rule{
	ID: "jump",
	Statement: wording.Text{
		En: "A piece jumps over all the pieces between it and the empty slot.",
		Es: "Una ficha salta todas las fichas que haya entre ella y la casilla vacía.",
	},
	Advice: wording.Text{
		En: "A move may pass any number of pieces of either player, and they stay where they are.",
		Es: "Una jugada puede saltar cualquier número de fichas de ambos jugadores, y estas se quedan donde están.",
	},
}

var turnsRule = &checks.Rule{
	ID: "turns",
	Statement: wording.Text{
		En: "The first turn is x's, and each move passes the turn to the other player.",
		Es: "El primer turno es de x, y cada jugada pasa el turno al otro jugador.",
	},
	Advice: wording.Text{
		En: "Start with x, and change the player once after every legal move, whether it captures or not.",
		Es: "Empieza con x y cambia de jugador una vez tras cada jugada válida, capture o no.",
	},
}

var captureRule = &checks.Rule{
	ID: "capture",
	Statement: wording.Text{
		En: "A piece that a move encloses between two of the mover's is removed.",
		Es: "Se retira la ficha que una jugada encierra entre dos de quien mueve.",
	},
	Advice: wording.Text{
		En: "After each move of either player, look to the left and to the right of where the piece landed. Show the board after the capture.",
		Es: "Tras cada jugada de cualquiera de los dos, mira a la izquierda y a la derecha de la casilla de destino. Muestra el tablero después de capturar.",
	},
}

var longRunRule = &checks.Rule{
	ID: "capture-run",
	Statement: wording.Text{
		En: "An enclosed run of several pieces is removed whole.",
		Es: "Una fila de varias fichas encerradas se retira entera.",
	},
	Advice: wording.Text{
		En: "Follow the opponent's pieces with a loop. If one of the mover's comes next, remove them all.",
		Es: "Recorre las fichas del rival con un bucle. Si a continuación hay una de quien mueve, retíralas todas.",
	},
}

var bothSidesRule = &checks.Rule{
	ID: "capture-both-sides",
	Statement: wording.Text{
		En: "One move can capture on both sides.",
		Es: "Una misma jugada puede capturar a ambos lados.",
	},
	Advice: wording.Text{
		En: "Do not stop at the first capture: look on the other side too.",
		Es: "No te detengas en la primera captura: mira también al otro lado.",
	},
}

var edgeRule = &checks.Rule{
	ID: "safe-at-edge",
	Statement: wording.Text{
		En: "A run that reaches an end of the board is not captured.",
		Es: "Una fila de fichas que llega a un extremo del tablero no se captura.",
	},
	Advice: wording.Text{
		En: "An edge encloses nothing. Test an index before you use it: in Python, -1 is the last slot.",
		Es: "Un borde no encierra nada. Comprueba cada índice antes de usarlo: en Python, -1 es la última casilla.",
	},
}

var gapRule = &checks.Rule{
	ID: "safe-at-gap",
	Statement: wording.Text{
		En: "A run beside an empty slot is not captured.",
		Es: "Una fila de fichas junto a una casilla vacía no se captura.",
	},
	Advice: wording.Text{
		En: "Stop looking at the first empty slot, and remove nothing until you have found the piece that closes the run.",
		Es: "Deja de buscar en la primera casilla vacía y no retires nada hasta encontrar la ficha que cierra la fila.",
	},
}

var selfCaptureRule = &checks.Rule{
	ID: "self-capture",
	Statement: wording.Text{
		En: "A run of the mover's that ends up between two of the opponent's pieces is removed.",
		Es: "Se retira la fila de fichas de quien mueve que queda entre dos del rival.",
	},
	Advice: wording.Text{
		En: "Such a move is legal. After the mover's captures, look for the opponent's in the same way.",
		Es: "Esa jugada es válida. Tras las capturas de quien mueve, busca del mismo modo las del rival.",
	},
}

var captureFirstRule = &checks.Rule{
	ID: "capture-first",
	Statement: wording.Text{
		En: "The mover captures first, which may save the piece that moved.",
		Es: "Quien mueve captura primero, lo que puede salvar la ficha movida.",
	},
	Advice: wording.Text{
		En: "Remove the opponent's pieces, and only then see whether the mover's are still enclosed.",
		Es: "Retira las fichas del rival y solo después mira si las de quien mueve siguen encerradas.",
	},
}

var illegalMoveRule = &checks.Rule{
	ID: "illegal-move",
	Statement: wording.Text{
		En: "An illegal move gives INVALID, and changes neither the board nor the turn.",
		Es: "Una jugada ilegal da INVALID y no cambia ni el tablero ni el turno.",
	},
	Advice: wording.Text{
		En: "Test the whole move before you change anything. If it is illegal, print INVALID in capitals, and read another line for the same player.",
		Es: "Comprueba toda la jugada antes de cambiar nada. Si es ilegal, escribe INVALID en mayúsculas y lee otra línea para el mismo jugador.",
	},
}

var badTextRule = &checks.Rule{
	ID: "bad-text",
	Statement: wording.Text{
		En: "A line that is no move gives INVALID, and the game goes on.",
		Es: "Una línea que no es una jugada da INVALID, y la partida continúa.",
	},
	Advice: wording.Text{
		En: "Read a whole line, however long. If it is neither exactly quit nor two numbers, print INVALID in capitals, and read another for the same player.",
		Es: "Lee la línea entera, por larga que sea. Si no es exactamente quit ni dos números, escribe INVALID en mayúsculas y lee otra para el mismo jugador.",
	},
}

// winRules has the rule for each seat's win.
var winRules = [2]*checks.Rule{winRule("p1-wins", "P1 WINS", "o"), winRule("p2-wins", "P2 WINS", "x")}

func winRule(id, announcement, loser string) *checks.Rule {
	return &checks.Rule{
		ID: id,
		Statement: wording.Textf(
			"%s is printed when %s has fewer than two pieces, and no sooner.",
			"Se escribe %s cuando a %s le quedan menos de dos fichas, y no antes.", announcement, loser),
		Advice: wording.Textf(
			"Count both players' pieces after every move, since the mover can lose too. Print exactly %s if %s has one or none.",
			"Cuenta las fichas de ambos tras cada jugada, porque quien mueve también puede perder. Escribe exactamente %s si a %s le queda una o ninguna.",
			announcement, loser),
	}
}

var quitRule = &checks.Rule{
	ID: "quit",
	Statement: wording.Text{
		En: "The line quit ends the program.",
		Es: "La línea quit termina el programa.",
	},
	Advice: wording.Text{
		En: "Look for quit wherever you read a line, before you look for numbers. Mind that the line may still have its line end.",
		Es: "Busca quit en cada lugar donde leas una línea, antes de buscar números. Ten en cuenta que la línea puede conservar su salto de línea.",
	},
}
