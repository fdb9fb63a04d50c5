package check2048

import (
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// pushRules are those that a single push can break. A push that involves several is a test of the last.
var pushRules = []*checks.Rule{slide, newTile, mergeBlocked, merge, mergeGap, mergePairs, mergeOnce, mergeOrder, win, fullBoard, loss}

var slide = &checks.Rule{
	ID: "slide",
	Statement: wording.Text{
		En: "In each of the four directions, every tile slides until the wall or another tile stops it.",
		Es: "En las cuatro direcciones, cada ficha se desliza hasta que la detiene la pared u otra ficha.",
	},
	Advice: wording.Text{
		En: "Take the zeros out of each row or column, and put them back at the end away from the wall. If you turn or mirror the board, undo that in the opposite order.",
		Es: "Quita los ceros de cada fila o columna y añádelos por el extremo opuesto a la pared. Si giras o reflejas el tablero, deshazlo en el orden contrario.",
	},
}

var newTile = &checks.Rule{
	ID: "new-tile",
	Statement: wording.Text{
		En: "After the push, one 2 appears in the last empty cell, reading row by row.",
		Es: "Tras el movimiento aparece un solo 2 en la última casilla vacía, leyendo fila a fila.",
	},
	Advice: wording.Text{
		En: "Add it last, with the board the right way up. Search from the bottom row upwards, each row from right to left, and leave both loops at the first empty cell.",
		Es: "Añádelo al final, con el tablero ya del derecho. Busca desde la fila de abajo hacia arriba, cada fila de derecha a izquierda, y sal de los dos bucles en la primera casilla vacía.",
	},
}

var mergeBlocked = &checks.Rule{
	ID: "merge-blocked",
	Statement: wording.Text{
		En: "Equal tiles with another tile between them do not merge.",
		Es: "Dos fichas iguales con otra ficha en medio no se fusionan.",
	},
	Advice: wording.Text{
		En: "Compare a tile only with the next one in its line. In Python, remember that the index -1 is the other end of the list.",
		Es: "Compara cada ficha solo con la siguiente de su línea. En Python, recuerda que el índice -1 es el otro extremo de la lista.",
	},
}

var merge = &checks.Rule{
	ID: "merge",
	Statement: wording.Text{
		En: "Two equal tiles that collide become one of twice the value.",
		Es: "Dos fichas iguales que chocan se convierten en una del doble de valor.",
	},
	Advice: wording.Text{
		En: "Double one tile, remove the other, and let those behind close the gap. In Python, compare numbers with ==, never with is.",
		Es: "Duplica una ficha, quita la otra y haz que las de detrás cierren el hueco. En Python, compara los números con ==, nunca con is.",
	},
}

var mergeGap = &checks.Rule{
	ID: "merge-gap",
	Statement: wording.Text{
		En: "Equal tiles with only empty cells between them merge.",
		Es: "Dos fichas iguales separadas solo por casillas vacías se fusionan.",
	},
	Advice: wording.Text{
		En: "Slide the tiles together before you look for equal neighbours.",
		Es: "Junta las fichas antes de buscar vecinas iguales.",
	},
}

var mergePairs = &checks.Rule{
	ID: "merge-pairs",
	Statement: wording.Text{
		En: "Two pairs in one row or column both merge.",
		Es: "Si hay dos parejas en una fila o columna, se fusionan las dos.",
	},
	Advice: wording.Text{
		En: "After a merge, go on with the very next tile of the line.",
		Es: "Tras una fusión, sigue por la ficha siguiente de la línea, sin saltarte ninguna.",
	},
}

var mergeOnce = &checks.Rule{
	ID: "merge-once",
	Statement: wording.Text{
		En: "A tile that a merge made does not merge again in the same push.",
		Es: "Una ficha nacida de una fusión no vuelve a fusionarse en el mismo movimiento.",
	},
	Advice: wording.Text{
		En: "Go through each line once, and after a merge step past the tile that it made.",
		Es: "Recorre cada línea una sola vez y, tras una fusión, deja atrás la ficha resultante.",
	},
}

var mergeOrder = &checks.Rule{
	ID: "merge-order",
	Statement: wording.Text{
		En: "Of three equal tiles in a line, the two nearest the wall merge.",
		Es: "De tres fichas iguales en línea, se fusionan las dos más cercanas a la pared.",
	},
	Advice: wording.Text{
		En: "Look for pairs starting at the wall that you push towards: for right and down, that is the end of the line.",
		Es: "Busca las parejas empezando por la pared hacia la que empujas: con right y down, es el final de la línea.",
	},
}

var win = &checks.Rule{
	ID: "win",
	Statement: wording.Text{
		En: "A push that makes 2048, and no other, gives four rows of U, W, I, N, with no new tile.",
		Es: "El movimiento que forma un 2048, y ningún otro, da cuatro filas U, W, I, N, sin ficha nueva.",
	},
	Advice: wording.Text{
		En: "Look for a 2048 in the whole board after merging, and before you add a tile or look for a loss.",
		Es: "Busca un 2048 en todo el tablero después de fusionar, y antes de añadir la ficha o de comprobar la derrota.",
	},
}

var fullBoard = &checks.Rule{
	ID: "full-board",
	Statement: wording.Text{
		En: "A push whose new tile fills the board is no loss.",
		Es: "Un movimiento cuya ficha nueva llena el tablero no es una derrota.",
	},
	Advice: wording.Text{
		En: "Look for an empty cell after the tiles have slid and merged, and before you add the new one.",
		Es: "Comprueba si queda alguna casilla vacía después de deslizar y fusionar, y antes de añadir la ficha nueva.",
	},
}

var loss = &checks.Rule{
	ID: "loss",
	Statement: wording.Text{
		En: "A push that changes nothing on a full board, and no other, gives the rows G, A, M, E and O, V, E, R, twice.",
		Es: "El movimiento que no cambia nada en un tablero lleno, y ningún otro, da las filas G, A, M, E y O, V, E, R, dos veces.",
	},
	Advice: wording.Text{
		En: "The game is lost if no cell is empty after this push, even if another direction would have merged two tiles.",
		Es: "La partida se pierde si tras este movimiento no queda ninguna casilla vacía, aunque otra dirección hubiera fusionado dos fichas.",
	},
}

var repeatable = &checks.Rule{
	ID: "repeatable",
	Statement: wording.Text{
		En: "An answer depends only on the board and the direction, not on earlier calls or on chance.",
		Es: "La respuesta depende solo del tablero y de la dirección, no de llamadas anteriores ni del azar.",
	},
	Advice: wording.Text{
		En: "Look for a global or static variable, or a list as a default argument, that keeps its value from one call to the next.",
		Es: "Busca una variable global o estática, o una lista como argumento por defecto, que conserve su valor de una llamada a otra.",
	},
}
