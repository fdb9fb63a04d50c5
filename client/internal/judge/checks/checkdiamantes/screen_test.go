package checkdiamantes

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/wording"
)

func TestBoardsAreReadHoweverTheyAreDrawn(t *testing.T) {
	deal := board{{1, 2, 3, 4}, {4, 3, 2, 1}, {2, 2, 1, 1}, {3, 4, 4, 3}}
	later := board{{0, 0, 0, 0}, {0, 3, 0, 0}, {2, 2, 0, 1}, {3, 4, 0, 3}}
	for _, separator := range []string{" ", "\t", " | ", "][", "\x1b[0m│\x1b[31m"} {
		for _, empty := range []string{"0", " ", ".", "-", "*", "X", "💎", "-1"} {
			draw := func(b board) string {
				var text strings.Builder
				text.WriteString("Ronda 1\x1b[H\x1b[2J0 1 2 3 4\n")
				for r, row := range b {
					text.WriteRune(rune('1' + r))
					for _, n := range row {
						text.WriteString(separator + []string{empty, "1", "2", "3", "4"}[n])
					}
					text.WriteString("\n-----\n")
				}
				return plain(text.String() + "Puntos: 1 a 2\nFila (1-4): ")
			}
			reader := boardReader{}
			for _, want := range []board{deal, later} {
				if got, _ := reader.last(draw(deal) + "\n" + draw(want)); !got.equal(want) {
					t.Errorf("read %v from\n%s", got, draw(want))
				}
			}
		}
	}
}

func TestReadMenu(t *testing.T) {
	for screen, want := range map[string]string{
		"1. Cargar\n2. Máquina\n3. Jugador 1 vs Jugador 2\n4. Volver\n[1-4]: ":    "1234",
		"1. Regla\n2. Regla\n| 1) Load\n| 2) 1 vs CPU\n| 3) 2 players\n| 0) Back": "1230",
		"(C)argar\n(M)áquina\n(D)os jugadores\n(V)olver":                          "CMDV",
		"2.1 Cargar\n2.2 Máquina\n2.3 Dos\n2.4 Volver":                            "1234",
		"Load (1), machine (2), player 1 vs player 2 (3), back (4)? ":             "1234",
		"1. Cargar\n2. Jugar\n3. Volver":                                          "",
	} {
		var keys []string
		for _, o := range readMenu(screen, 4) {
			keys = append(keys, o.key)
		}
		if got := strings.Join(keys, ""); got != want {
			t.Errorf("the keys of %q are %q, want %q", screen, got, want)
		}
	}
}

func TestReadWinner(t *testing.T) {
	for _, test := range []struct {
		screen      string
		human, want player
	}{
		{"Se rinde jugador1. Ganó jugador2", unknown, 2},
		{"Jugador 2 gana, jugador 1 pierde", unknown, 2},
		{"Jugador 1 gana 3 puntos\nEl ganador es: J2", unknown, 2},
		{"Player One wins 9 to 7", unknown, 1},
		{"Player 1 wins: 3\nDraw: 0", unknown, unknown},
		{"Gana por abandono del jugador 1", unknown, unknown},
		{"Empate 8 a 8", unknown, nobody},
		{"Has perdido contra la máquina", 1, 2},
		{"¡Le ganaste a la máquina!", 1, 1},
		{"No ganaste", 1, unknown},
		{"Gan? la m?quina", 1, 2},
	} {
		if got := readWinner(test.screen, test.human); got != test.want {
			t.Errorf("%q gives %d, want %d", test.screen, got, test.want)
		}
	}
}

func FuzzScreen(f *testing.F) {
	f.Add("0 1 2 3 4\n1 1 2 3 4\n2 1 2 3 4\n3 1 2 3 4\n4 1 2 3 4", "0 1 2 3 4\n1 . 2\n2 9\n3\t1\n4 -1 2 3 4 4")
	f.Add("1. Score\n2. Jugar\n3. Salir\x1b[2J\xff", "Jugador 1: ganadas 2\nGanó el jugador 2")
	f.Fuzz(func(t *testing.T, first, second string) {
		reader := boardReader{}
		for _, output := range []string{first, second} {
			screen := plain(output)
			if !utf8.ValidString(screen) || strings.ContainsFunc(strings.ReplaceAll(screen, "\n", ""), wording.IsControl) {
				t.Errorf("%q is not safe to show", screen)
			}
			b, _ := reader.last(screen)
			if slices.ContainsFunc(b, func(row []int) bool { return len(row) != len(b) }) {
				t.Errorf("%v is not square", b)
			}
			for _, pick := range b.filled() {
				situations(b, pick)
			}
			if m := readMenu(screen, len(mainWords)); m != nil {
				m.misordered(mainWords)
			}
			if risen, _ := readScoreboard(screen).since(readScoreboard(screen)); risen != nil {
				t.Errorf("%q have risen in the same screen", risen)
			}
			readTurn(screen)
			readWinner(screen, 1)
		}
	})
}
