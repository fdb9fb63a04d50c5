import { count } from "../count";
import type { home as english } from "../en/home";

export const home: typeof english = {
  home: {
    title: "Elige un juego",
    greeting: (name) => `Hola, ${name}`,
    lead: "Juega a solas, contra una máquina o envía un enlace a quien quieras.",
    play: "Jugar",
    newGame: "Nueva",
    withFriend: "Con un amigo",
    options: "Reglas y opciones",
    yourMatches: "Tus partidas",
    noMatches: "Todavía no has jugado.",
    lobby: "Sala",
    emptyLobby: "No hay partidas públicas en espera ni en juego.",
  },
  lists: {
    invited: "Te invitan",
    join: "Unirse",
    waiting: "En espera",
    theirTurn: "Turno del rival",
    watch: "Ver",
    contest: "Torneo",
    points: (points) => `${points} puntos`,
    moves: (moves) => count(moves, "jugada"),
  },
  puzzles: {
    title: "Problemas de hoy",
    level: "Dificultad de los problemas",
    solve: (game) => `Problema de ${game}`,
    depth: (moves) => `Calcula ${count(moves, "jugada")}`,
    solved: "✓ Resuelto",
  },
  pairing: {
    title: "Partida rápida",
    help: "Una partida puntuable con la próxima persona que elija lo mismo. 5+3 son cinco minutos por bando, más tres segundos por jugada.",
    waiting: (players) => `${players} en espera`,
    youWait: "Estás esperando",
    searching: "Esperando a un rival…",
    replaced:
      "Esta búsqueda se ha detenido porque empezaste otra en otra pestaña o dispositivo. Sigue allí, o elige un reloj para buscar aquí.",
  },
  terms: {
    game: "Juego",
    clock: "Reloj",
    noClock: "Sin reloj",
    perMove: (time) => `${time} por jugada`,
    size: (least, most) => `Tamaño (de ${least} a ${most})`,
    komi: "Komi (ventaja de quien no empieza)",
    komiOf: (points) => `Komi ${points}`,
    target: "Ficha meta",
    option: (name, least, most) => `${name} (de ${least} a ${most})`,
    rated: "Puntuable",
    puzzle: (level) => `Problema (dificultad ${level.toLowerCase()})`,
    retry: "Práctica",
  },
};
