import { bilingual } from "../text/language";

export const searchWords = bilingual(
  {
    stillWaiting: (pool: string): string => `Waiting to play ${pool}`,
    stop: "Stop",
    switchTo: (pool: string): string => `Switch to ${pool}`,
    playMachine: (machine: string): string => `Play the ${machine}`,
    keepPlace: "You keep your place",
    found: "An opponent has come. Your other match is kept on the first page.",
    stopped: "You left quick pairing, since this match has a clock.",
  },
  {
    stillWaiting: (pool) => `Esperando para jugar a ${pool}`,
    stop: "Dejarlo",
    switchTo: (pool) => `Cambiar a ${pool}`,
    playMachine: (machine) => `Jugar con la ${machine}`,
    keepPlace: "Sigues en espera",
    found: "Ha llegado un rival. Tu otra partida sigue en la página de inicio.",
    stopped: "Has dejado de esperar rival, porque esta partida tiene reloj.",
  },
);
