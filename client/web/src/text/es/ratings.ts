import { count } from "../count";
import type { ratings as english } from "../en/ratings";

export const ratings: typeof english = {
  leaders: {
    link: "Ranking",
    title: "Clasificaciones",
    player: "Nombre",
    rating: "Puntuación",
    bestPoints: "Récord",
    matches: "Partidas",
    empty: "Nadie ha terminado aún una partida puntuable.",
    help: "Solo cuentan las partidas puntuables. Una puntuación con ? es provisional: le faltan partidas, contra al menos tres rivales distintos. Las de las máquinas son fijas.",
    soloHelp: "Solo cuentan las partidas puntuables.",
    play: "Juega una",
  },
  profile: {
    title: "Perfil",
    since: (date) => `Juega desde el ${date}`,
    invite: (game) => `Invitar a jugar a ${game}`,
    recent: "Últimas partidas puntuables",
    noMatches: "Aún no hay partidas puntuables.",
    ratingOf: (matches, provisional) => `tras ${count(matches, "partida")}${provisional ? "; aún provisional" : ""}`,
    bestOf: (matches) => `puntos de récord, en ${count(matches, "partida")}`,
    chart: (low, high) => `Gráfica de la puntuación, que ha estado entre ${low} y ${high}`,
    highest: (rating) => `Máxima ${rating}`,
    lowest: (rating) => `Mínima ${rating}`,
    results: (game) => `Resultados en ${game}`,
    all: "En total",
    againstYou: "Contra ti",
  },
};
