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
    meanwhile: "Mientras no estabas",
    markRead: "Marcar como leído",
    more: (n) => `${n} más, en la página de inicio`,
    invited: (game, player) => `${player} te invita a jugar a ${game}.`,
    rematch: (game, player) => `${player} pide la revancha de ${game}.`,
    underWay: (game, player) => `Tu partida de ${game}${player && ` con ${player}`} está en juego.`,
    yourTurn: (game, player, timed) => `Te toca en ${game}${player && ` con ${player}`}${timed ? ", y tu reloj corre" : ""}.`,
    contestGame: "Partida del torneo",
    renamed: (name) => `Quien administra el servidor te ha cambiado el nombre a ${name}. Conservas todo lo tuyo.`,
    ended: (game, player, result, reason) => `${game}${player && ` con ${player}`}: ${result}. ${reason}`.trim(),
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
