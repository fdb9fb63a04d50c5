package checkdiamantes

import (
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

var rules = []*checks.Rule{
	checks.Runs, menus, boardRule, neighbours, noMore, fall, refusedCells, machineRule, winner, tablas, resign, saveLoad, scoresRule, files,
}

var (
	menus = &checks.Rule{
		ID: "menus",
		Statement: wording.Text{
			En: "The main menu is 1 Score, 2 Jugar, 3 Salir, and the play menu has, in order: load, against the machine, two players, back.",
			Es: "El menú principal es 1 Score, 2 Jugar, 3 Salir, y el de juego tiene, en este orden: cargar, contra la máquina, dos jugadores, regresar.",
		},
		Advice: wording.Text{
			En: "The words are yours, but not the order. Going back must show the main menu, and 3 must end the program.",
			Es: "Las palabras las eliges tú, pero el orden no. Regresar debe mostrar el menú principal, y el 3 debe terminar el programa.",
		},
	}
	boardRule = &checks.Rule{
		ID: "board",
		Statement: wording.Text{
			En: "A new board of size N is full of numbers from 1 to N, with a row and a column of labels.",
			Es: "Un tablero nuevo de tamaño N está lleno de números del 1 al N, con una fila y una columna de etiquetas.",
		},
		Advice: wording.Text{
			En: "Look at both ends of your random range: rand() % n gives 0 to n-1, and randrange(1, n) never gives n.",
			Es: "Revisa los dos extremos de tu rango aleatorio: rand() % n da de 0 a n-1, y randrange(1, n) nunca da n.",
		},
	}
	neighbours = &checks.Rule{
		ID: "neighbours",
		Statement: wording.Text{
			En: "A move takes its cell, and each of the eight around it that holds the same number.",
			Es: "Una jugada quita su casilla y cada una de las ocho vecinas que tenga el mismo número.",
		},
		Advice: wording.Text{
			En: "Include the diagonals, and the first and last rows and columns. Keep the number in a variable before you empty its cell.",
			Es: "Incluye las diagonales, y la primera y la última fila y columna. Guarda el número en una variable antes de vaciar su casilla.",
		},
	}
	noMore = &checks.Rule{
		ID: "no-more",
		Statement: wording.Text{
			En: "A move takes nothing else: no neighbour of a neighbour, and nothing across an edge.",
			Es: "Una jugada no quita nada más: ni vecinas de las vecinas, ni casillas del borde opuesto.",
		},
		Advice: wording.Text{
			En: "Do not go on from the cells that you take. Test each index against both edges: in Python, -1 is the last row.",
			Es: "No sigas buscando desde las casillas que quitas. Compara cada índice con los dos bordes: en Python, -1 es la última fila.",
		},
	}
	fall = &checks.Rule{
		ID: "fall",
		Statement: wording.Text{
			En: "After a move, the numbers fall down their columns, in order, until no gap is beneath any.",
			Es: "Tras una jugada, los números caen por su columna, en orden, hasta que ninguno tiene un hueco debajo.",
		},
		Advice: wording.Text{
			En: "A column may have several gaps. Collect its numbers, and write them back from the bottom.",
			Es: "Una columna puede tener varios huecos. Reúne sus números y vuelve a escribirlos desde abajo.",
		},
	}
	refusedCells = &checks.Rule{
		ID: "refused-cells",
		Statement: wording.Text{
			En: "A cell that is empty or off the board is refused, and no other, and the same player is asked again.",
			Es: "Solo se rechazan las casillas vacías o fuera del tablero, y se vuelve a preguntar al mismo jugador.",
		},
		Advice: wording.Text{
			En: "Test that row and column are from 1 to N before you look at the cell, and change the turn only after a move.",
			Es: "Comprueba que la fila y la columna van de 1 a N antes de mirar la casilla, y cambia de turno solo tras una jugada válida.",
		},
	}
	machineRule = &checks.Rule{
		ID: "machine",
		Statement: wording.Text{
			En: "On its turn the machine makes exactly one legal move.",
			Es: "En su turno, la máquina hace exactamente una jugada válida.",
		},
		Advice: wording.Text{
			En: "Have it choose among the cells that hold a number, and see first that there is one.",
			Es: "Haz que elija entre las casillas que tienen número, y comprueba antes que queda alguna.",
		},
	}
	winner = &checks.Rule{
		ID: "winner",
		Statement: wording.Text{
			En: "The game ends when the board is empty, and whoever took more cells wins.",
			Es: "La partida termina cuando el tablero queda vacío, y gana quien quitó más casillas.",
		},
		Advice: wording.Text{
			En: "Give a point for each cell taken, the chosen one too, and start each game at 0. Then see which way round you compare the totals.",
			Es: "Da un punto por cada casilla quitada, también la elegida, y empieza cada partida en 0. Mira también en qué sentido comparas los totales.",
		},
	}
	tablas = &checks.Rule{
		ID: "tablas",
		Statement: wording.Text{
			En: "A game that ends with equal points shows the word Tablas.",
			Es: "Una partida que termina con los mismos puntos muestra la palabra Tablas.",
		},
		Advice: wording.Text{
			En: "There are three results, not two, and the assignment asks for that very word.",
			Es: "Hay tres resultados, no dos, y el enunciado pide esa palabra exacta.",
		},
	}
	resign = &checks.Rule{
		ID: "resign",
		Statement: wording.Text{
			En: "Row 0 resigns, and the other player wins.",
			Es: "Con la fila 0 el jugador se rinde, y gana el otro.",
		},
		Advice: wording.Text{
			En: "Look for 0 before you test the range. The win goes to the player whose turn it is not, whatever the points.",
			Es: "Mira si es 0 antes de comprobar el rango. La victoria es de quien no tiene el turno, sean cuales sean los puntos.",
		},
	}
	saveLoad = &checks.Rule{
		ID: "save-load",
		Statement: wording.Text{
			En: "Row -1 saves, and a new run loads the same board, points, turn and opponent.",
			Es: "La fila -1 guarda, y otra ejecución carga el mismo tablero, puntos, turno y rival.",
		},
		Advice: wording.Text{
			En: "Write all four to the file, read them in the same order, and do not reset them when the game goes on.",
			Es: "Escribe las cuatro cosas en el archivo, léelas en el mismo orden y no las reinicies al continuar la partida.",
		},
	}
	scoresRule = &checks.Rule{
		ID: "scores",
		Statement: wording.Text{
			En: "Score counts wins and resignations, not draws or saves, and lasts from one run to the next.",
			Es: "Score cuenta las victorias y las rendiciones, no las tablas ni las partidas guardadas, y se conserva entre ejecuciones.",
		},
		Advice: wording.Text{
			En: "Add to the winner alone, and to nobody after a draw or a save. Read score.dat before you add to it, and start from zeros if it does not exist yet.",
			Es: "Suma solo al ganador, y a nadie tras unas tablas o al guardar. Lee score.dat antes de sumar, y empieza con ceros si todavía no existe.",
		},
	}
	files = &checks.Rule{
		ID: "files",
		Statement: wording.Text{
			En: "The saved game is in tablero.dat, and the scores are in score.dat.",
			Es: "La partida guardada está en tablero.dat, y el marcador en score.dat.",
		},
		Advice: wording.Text{
			En: "Use these very names, with no path of your own computer, and close each file.",
			Es: "Usa esos nombres exactos, sin rutas de tu ordenador, y cierra cada archivo.",
		},
	}
)
