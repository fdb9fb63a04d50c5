// The words of the leaderboards and profiles, which load on demand.
import { count } from "../text/count";
import { bilingual } from "../text/language";

const en = {
  leaders: {
    title: "Leaderboards",
    player: "Player",
    rating: "Rating",
    bestPoints: "Best score",
    matches: "Matches",
    empty: "Nobody has finished a rated match yet.",
    provisional: "Provisional ratings (?)",
    provisionalHelp:
      "These come last, however high, because they are still uncertain. About a dozen even matches, against at least three different opponents, settle one.",
    help: "Only rated matches count. The machines’ ratings are fixed.",
    soloHelp: "Only rated matches count.",
    play: "Play a rated match",
  },
  profile: {
    title: "Profile",
    since: (date: string): string => `Playing since ${date}`,
    invite: (game: string): string => `Invite to ${game}`,
    recent: "Recent rated matches",
    noMatches: "No rated matches yet.",
    ratingOf: (matches: number, provisional: boolean): string =>
      `after ${count(matches, "match", "matches")}${provisional ? ", and still provisional" : ""}`,
    bestOf: (matches: number): string => `points at best, in ${count(matches, "match", "matches")}`,
    chart: (low: number, high: number): string => `Chart of the rating, which has been between ${low} and ${high}`,
    highest: (rating: number): string => `Highest ${rating}`,
    lowest: (rating: number): string => `Lowest ${rating}`,
    results: (game: string): string => `Results in ${game}`,
    all: "In all",
    againstYou: "Against you",
  },
};

export const ratingWords = bilingual(en, {
  leaders: {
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
});
