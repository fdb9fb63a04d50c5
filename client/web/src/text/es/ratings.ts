import { count } from "../count";
import type { ratings as english } from "../en/ratings";

export const ratings: typeof english = {
  leaders: {
    link: "Ranking",
    title: "Ranking",
    player: "Nombre",
    rating: "Puntuación",
    bestPoints: "Récord",
    matches: "Partidas",
    empty: "Nadie ha terminado aún una partida puntuable.",
    provisional: "Puntuaciones provisionales (?)",
    provisionalHelp:
      "Van al final, por altas que sean, porque aún no son fiables. Se asientan tras una docena de partidas igualadas, contra al menos tres rivales distintos.",
    help: "Solo cuentan las partidas puntuables. La puntuación de las máquinas es fija.",
    soloHelp: "Solo cuentan las partidas puntuables.",
    play: "Juega una partida puntuable",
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
