import { count } from "../count";
import type { games as english } from "../en/games";

const removes = (captured: number, lost: number, captures: string, loses: string) =>
  [captured > 0 && `${captures} ${captured}`, lost > 0 && `${loses} ${lost}`].filter(Boolean).join(" y ");

const slideLesson = [
  "Desliza el dedo o pulsa una flecha para empujar todas las fichas. Empuja a la izquierda.",
  "Dos fichas iguales que chocan se funden en una. Empuja hacia abajo.",
  "Las dos parejas se han fundido y su valor suma puntos. Mantén tu ficha mayor en una esquina.",
  "Ganas al formar 2048. Empuja a la izquierda.",
] as const;

export const games: typeof english = {
  games: {
    "2048-random": {
      name: "2048",
      tagline: "Desliza y funde las fichas, hasta 2048 y más allá.",
      rules:
        "Empuja las fichas. Dos iguales que chocan se funden, y aparece otra al azar. Forma la ficha meta antes de quedarte sin jugadas.",
      howToMove: "Desliza el dedo o usa las flechas.",
      lesson: [
        [slideLesson[0], "Cada una ha llegado hasta donde podía. Después ha salido una ficha al azar, como tras cada jugada."],
        [slideLesson[1], slideLesson[2]],
        [slideLesson[3], "Has ganado, y puedes seguir. Pierdes si el tablero se llena y nada puede fundirse."],
      ],
    },
    "2048": {
      name: "2048 sin azar",
      tagline: "Un rompecabezas: sabes dónde saldrá cada ficha.",
      rules:
        "Empuja las fichas: dos iguales que chocan se funden. Luego aparece un 2 en la última casilla vacía. Pierdes si una jugada no deja ninguna vacía.",
      howToMove: "Desliza el dedo o usa las flechas.",
      lesson: [
        [
          slideLesson[0],
          "Cada una ha llegado hasta donde podía. La ficha nueva es siempre un 2, en la última casilla vacía, fila a fila.",
        ],
        [slideLesson[1], slideLesson[2]],
        [slideLesson[3], "Has ganado. Cuidado con el tablero lleno: pierdes en cuanto una jugada no deja ninguna casilla vacía."],
      ],
    },
    diamantes: {
      name: "Diamantes",
      tagline: "Llévate una gema y sus vecinas iguales. Gana quien junta más.",
      rules:
        "Por turnos, elige una gema. Te la llevas con las iguales que la tocan, a punto por gema, y las demás caen. Gana quien suma más.",
      howToMove: "Elige una gema para llevártela con sus vecinas iguales.",
      lesson: [
        [
          "Te llevas una gema y las iguales que la tocan, también en diagonal. Elige el 2 marcado, en la fila 3, columna 2.",
          "Tres gemas, tres puntos. Las de arriba han caído a los huecos.",
        ],
        [
          "Solo cuentan las ocho casillas que rodean a la elegida. Elige el 4 marcado, en la fila 2, columna 2.",
          "Cinco puntos. El otro 4 se queda, porque solo tocaba a una vecina. Fíjate en lo que la caída deja a tu rival.",
        ],
        [
          "Pierdes 5 a 7 y solo quedan estas gemas. Elige el 3 marcado, en la fila 4, columna 2.",
          "El tablero está vacío y ganas por 9 a 7.",
        ],
      ],
    },
    alak: {
      name: "Alak",
      tagline: "Go en una sola línea. Salta, rodea y captura.",
      rules:
        "Lleva una pieza al hueco más cercano a su izquierda o a su derecha. Las piezas encerradas entre dos rivales se capturan. Pierde quien se queda con una.",
      howToMove: "Una pieza salta al hueco más cercano, a un lado o al otro.",
      lesson: [
        [
          "Llevas las oscuras. Una pieza va al hueco más cercano, a izquierda o derecha. Elige la del 0 y luego el hueco 4.",
          "Ha saltado todo lo que tenía delante, como puede hacer cualquier pieza.",
        ],
        [
          "Encierra una fila de claras por los dos lados para capturarla. Mueve del 1 al 5.",
          "Has capturado las dos. Una fila junto a un hueco o al borde está a salvo.",
        ],
        ["También vale en tu contra. Mira qué pasa si mueves del 2 al 4.", "Has caído entre dos claras y has perdido tu pieza."],
        ["Pierde quien se queda con una sola pieza. Mueve del 2 al 6.", "Solo queda una clara: has ganado."],
      ],
    },
  },
  g2048: {
    directions: { up: "arriba", down: "abajo", left: "a la izquierda", right: "a la derecha" },
    push: (direction) => `Empujar ${direction}`,
    pushed: (direction) => `Jugada: ${direction}.`,
    made: (tiles) => `Forma ${tiles}.`,
    appeared: (tile, row, column) => `Sale un ${tile} en la fila ${row}, columna ${column}.`,
    target: (tile) => `Meta ${tile}`,
    survival: (percent) => `${percent} % de sobrevivir`,
    drawbacks: {
      noRoom: "No deja sitio para la ficha nueva.",
      risk: (percent) => `Llena el tablero, y con el ${percent} % de las fichas nuevas ya no queda nada que unir.`,
      win: "Deja pasar una victoria segura.",
      corner: (tile) => `Saca el ${tile} de su esquina.`,
      room: (cells) => `Deja ${count(cells, "casilla libre", "casillas libres")} menos.`,
      merge: (tile) => `Deja sin unir dos fichas de ${tile}.`,
      pair: (tile) => `Deja sin alinear dos fichas de ${tile} para la jugada siguiente.`,
      trap: (tile) => `Encierra un ${tile} entre fichas mayores.`,
      order: (tile) => `Deja un ${tile} en medio de dos fichas mayores.`,
      fills: "Dificulta las próximas uniones, y el tablero se va llenando.",
    },
    scores: (points) => `suma ${points}`,
    reached: (tile) => `Se ha formado la ficha ${tile}.`,
    full: "El tablero está lleno y nada se puede unir.",
    noRoom: "Esa jugada no dejó sitio para la ficha nueva, y en este juego eso pierde.",
  },
  diamantes: {
    cell: (row, column, value, takes) =>
      `Fila ${row}, columna ${column}: ${value || "vacía"}${takes ? `, se lleva ${takes}` : ""}`,
    wouldTake: (gems, byTouch) => `Se lleva ${count(gems, "gema")}${byTouch ? ". Toca otra vez para jugar." : ""}`,
    showLastMove: "Ver la última jugada",
    took: (mover, gems, value, row, column) =>
      `${mover} eligió el ${value} de la fila ${row}, columna ${column}, y se llevó ${count(gems, "gema")}.`,
    consequence: (gain, reply) => `se lleva ${gain}${reply === undefined ? "" : ` y deja ${reply} como mucho`}`,
    margin: (points, exact) =>
      `${exact ? "acaba" : "debería acabar"} ${points ? `${Math.abs(points)} ${points > 0 ? "por delante" : "por detrás"}` : "en empate"}`,
    finalScore: (high, low, komi) => `${high} a ${low}${komi ? `, con un komi de ${komi} para quien no empezó` : ""}.`,
  },
  alak: {
    slot: (slot, seat) => `Casilla ${slot}: ${["vacía", "pieza oscura", "pieza clara"][seat]}`,
    destination: (slot, captured, lost) =>
      [`Mover a la casilla ${slot}`, removes(captured, lost, "captura", "pierde")].filter(Boolean).join(": "),
    choosePiece: "Elige una de tus piezas.",
    chooseSlot: "Elige adónde va.",
    moved: (mover, from, to, captured, lost) =>
      `${[`${mover} movió del ${from} al ${to}`, removes(captured, lost, "capturó", "perdió")].filter(Boolean).join(" y ")}.`,
    consequence: (captured, lost) => removes(captured, lost, "captura", "entrega"),
    wins: (moves) => `gana en ${count(moves, "jugada")}`,
    loses: (moves) => `pierde en ${count(moves, "jugada")}`,
    draws: "tablas con juego perfecto",
    estimate: (value) => `vale cerca de ${value}, entre −1 y 1`,
    short: (loser) => `A ${loser} le quedan menos de dos piezas.`,
  },
  notation: {
    board: "La posición y tus jugadas",
    howToMove: "Elige una de las jugadas.",
    moved: (mover, move) => `${mover} jugó ${move}.`,
    wins: "gana con juego perfecto",
    loses: "pierde con juego perfecto",
    draws: "tablas con juego perfecto",
    worth: (value) => `vale cerca de ${value}`,
    playedOut: "La partida se jugó hasta el final.",
  },
  lesson: {
    open: "Cómo se juega",
    title: (game) => `Cómo se juega a ${game}`,
    step: (step, steps) => `Paso ${step} de ${steps}`,
    wrong: "Haz la jugada marcada.",
    next: "Siguiente",
    skip: "Saltar",
    done: "Entendido",
  },
  replay: {
    review: "Análisis",
    slider: "Jugada",
    steps: { first: "Inicio", previous: "Jugada anterior", next: "Jugada siguiente", last: "Final" },
    position: (move, moves) => (move ? `Tras la jugada ${move} de ${moves}` : "El inicio"),
    thenPlayed: (player, move, value) => `Después, ${player} jugó ${move} (${value}).`,
    better: (move, reason) => `Era mejor ${move}: ${reason}.`,
    retry: "Repetir desde aquí",
    chart: (player) => `Gráfica de la evaluación para ${player}, jugada a jugada`,
    ahead: (player) => `Ventaja de ${player}`,
    safe: "A salvo",
    lost: "Perdida",
    thinking: "Buscando errores…",
    afterContest: "Este reparto sigue en juego, así que podrás analizarlo y repetir jugadas cuando acabe el torneo.",
    mistakes: (n) =>
      n
        ? `${count(n, "error", "errores")}. «??» marca uno que cambió el resultado, y «?» uno menor.`
        : "No se han encontrado errores.",
  },
};
