import type { shell as english } from "../en/shell";

export const shell: typeof english = {
  common: {
    cancel: "Cancelar",
    close: "Cerrar",
    continue: "Continuar",
    loading: "Cargando…",
    more: "Ver más",
    retry: "Reintentar",
    you: "tú",
    wins: "Ganadas",
    draws: "Tablas",
    losses: "Perdidas",
    openSeat: "puesto libre",
    machine: (level) => `Máquina ${level.toLowerCase()}`,
    player: (seat) => `Jugador ${seat}`,
  },
  shell: {
    skip: "Saltar al contenido",
    light: "Usar el tema claro",
    dark: "Usar el tema oscuro",
    offline: "Sin conexión. Reconectando…",
    messages: "Avisos",
    licences: "Licencias",
  },
  levels: { random: "Aleatoria", easy: "Fácil", medium: "Media", hard: "Difícil", best: "Experta" },
  notifications: {
    forYou: "Te esperan",
    invited: (game, player) => `${player} te invita a jugar a ${game}`,
    started: (game, player) => `Ha empezado tu partida de ${game}${player && ` con ${player}`}`,
    yourTurn: (game, player) => `Te toca en ${game}${player && ` con ${player}`}`,
    contest: (game) => `Tu partida de ${game} del torneo está en juego, con reloj. Ve a ella.`,
    ended: (result, player) => `Partida del torneo${player && ` con ${player}`}: ${result}.`,
  },
  share: {
    copy: "Copiar",
    copied: "Enlace copiado.",
    send: "Compartir el enlace",
    qr: "Código QR del enlace",
    loopback:
      "Esta dirección solo funciona en este equipo. Para llegar a otros, inicia un servidor con «gamesd --listen :2048» y abre su dirección.",
  },
};
