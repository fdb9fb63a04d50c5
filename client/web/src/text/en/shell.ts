export const shell = {
  common: {
    cancel: "Cancel",
    close: "Close",
    continue: "Continue",
    loading: "Loading…",
    more: "Show more",
    retry: "Try again",
    you: "you",
    wins: "Won",
    draws: "Drawn",
    losses: "Lost",
    openSeat: "open seat",
    machine: (level: string): string => `${level} machine`,
    player: (seat: number): string => `Player ${seat}`,
  },
  shell: {
    skip: "Skip to the content",
    light: "Use the light theme",
    dark: "Use the dark theme",
    offline: "Offline. Reconnecting…",
    messages: "Messages",
    licences: "Licences",
  },
  levels: { random: "Random", easy: "Easy", medium: "Medium", hard: "Hard", best: "Best" } as Record<string, string>,
  notifications: {
    forYou: "Waiting for you",
    meanwhile: "While you were away",
    markRead: "Mark as read",
    more: (n: number): string => `${n} more, on the first page`,
    invited: (game: string, player: string): string => `${player} invites you to play ${game}.`,
    rematch: (game: string, player: string): string => `${player} wants a rematch of ${game}.`,
    underWay: (game: string, player: string): string => `Your match of ${game}${player && ` with ${player}`} is under way.`,
    yourTurn: (game: string, player: string, timed: boolean): string =>
      `Your turn in ${game}${player && ` with ${player}`}${timed ? ", and your clock is running" : ""}.`,
    contestGame: "Contest game",
    renamed: (name: string): string => `Whoever runs the server has renamed you ${name}. All that is yours stays.`,
    ended: (game: string, player: string, result: string, reason: string): string =>
      `${game}${player && ` with ${player}`}: ${result}. ${reason}`.trim(),
  },
  share: {
    copy: "Copy",
    copied: "The link is copied.",
    send: "Share the link",
    qr: "QR code of the link",
    loopback:
      "This address works only on this computer. To reach others, run a server with “gamesd --listen :2048” and open its address.",
  },
};
