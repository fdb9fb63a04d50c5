// The system's notifications.
import type { Match } from "#api/match";
import { navigate, paths } from "../shell/router";
import { bilingual } from "../text/language";
import { gameName, opponentName } from "../text/names";
import { toast } from "../ui/Toasts";
import { cues, soundOn, type Cue } from "./sound";

const words = bilingual(
  {
    start: "Your game has started",
    lowClock: "Your time is running out",
    match: (game: string, player: string) => `${game}${player && ` with ${player}`}. Press to play.`,
    allowed: "Notifications are on",
    promise: "While the page is open but hidden, one will tell you that a game starts or your time runs low.",
    refused: "This browser does not allow notifications here. Keep the page in view.",
  },
  {
    start: "Tu partida ha empezado",
    lowClock: "Se te acaba el tiempo",
    match: (game: string, player: string) => `${game}${player && ` con ${player}`}. Pulsa para jugar.`,
    allowed: "Notificaciones activadas",
    promise: "Con la página abierta pero oculta, te avisarán cuando empiece una partida o te quede poco tiempo.",
    refused: "Este navegador no permite notificaciones aquí. Mantén la página a la vista.",
  },
);

/** The worker's scope is /assets/, so it controls no page, and `navigator.serviceWorker.ready` would never resolve. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("/assets/worker.js");
  for (let next; !registration.active && (next = registration.installing ?? registration.waiting);) {
    const worker = next;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** Shows a notification in place of the last. A press on it brings the page up, at any path that is given. */
async function show(title: string, body: string, path?: string, vibrate?: number[]): Promise<void> {
  const sound = soundOn.peek() ? { vibrate } : { silent: true }; // a silent one may have no pattern
  const options = { body, data: path, icon: "/assets/icon-192.png", tag: "gamesd", renotify: true, ...sound };
  try {
    // Unlike a service worker, this needs no trusted certificate. On Android's Chrome and on iOS it throws.
    const notification = new Notification(title, options);
    notification.onclick = () => {
      focus();
      if (path) navigate(path);
      notification.close();
    };
  } catch {
    await (await activeWorker()).showNotification(title, options);
  }
}

export function notifyOf(cue: Cue, match: Match): Promise<void> {
  return show(words()[cue], words().match(gameName(match.game), opponentName(match)), paths.match(match.id), cues[cue].vibration);
}

/** Shows a first notification, since only that proves that they work here, or says that they do not. */
export async function confirmPermission(permission: NotificationPermission): Promise<void> {
  const refuse = () => toast(words().refused);
  if (permission === "granted") await show(words().allowed, words().promise).catch(refuse);
  else if (permission === "denied") refuse();
}
