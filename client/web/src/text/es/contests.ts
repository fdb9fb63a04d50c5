import { Withdrawal } from "#api/contest";
import type { contests as english } from "../en/contests";

export const contests: typeof english = {
  contests: {
    title: "Torneos",
    untitled: (game) => `Torneo de ${game}`,
    arena: "Arena",
    inBrief: (rank, points) => `(${rank}.º, ${points} ${points === 1 ? "pto." : "ptos."})`,
    news: {
      left: (games) => (games === 1 ? "Te queda 1 partida." : `Te quedan ${games} partidas.`),
      starts: "La próxima empieza sola, con el reloj en marcha.",
      allPlayed: "Has jugado todas tus partidas.",
      place: (rank, entrants, points) =>
        `en el puesto ${rank} de ${entrants}, con ${points} ${points === "1" ? "punto" : "puntos"}`,
      soFar: (place) => `Por ahora vas ${place}. Faltan los demás.`,
      missed: "Estás en pausa: perdiste por tiempo o sin haber movido.",
      pressToReturn: "Pulsa aquí para seguir.",
      timeUp: "Se acabó el tiempo. Se juegan las últimas partidas.",
      over: "El torneo ha terminado.",
      stopped: "El torneo se ha detenido antes de tiempo.",
      finished: (place) => `Has quedado ${place}.`,
      noResult: "No había acabado ninguna partida, así que no hay resultado.",
      out: {
        [Withdrawal.UNSPECIFIED]: "",
        [Withdrawal.LEFT]: "Te has retirado del torneo.",
        [Withdrawal.REMOVED]: "Quien organiza el torneo te ha expulsado.",
        [Withdrawal.BANNED]: "Un veto te dejó fuera del torneo.",
        [Withdrawal.NO_MOVES]: "Estás fuera del torneo, tras tres partidas sin jugar.",
        [Withdrawal.NOT_STARTED]: "",
        [Withdrawal.DELETED]: "",
      },
      forfeits: "Tus partidas acabadas cuentan, y pierdes las demás.",
      pointsStand: "Conservas tus puntos.",
      noReturn: "Puedes seguirlo, pero no volver a inscribirte.",
    },
  },
};
