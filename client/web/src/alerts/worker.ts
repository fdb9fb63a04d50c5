// The service worker, without which a phone shows no notification. It handles no requests, and so caches nothing.

// TypeScript's own types for a worker clash with those for a page.
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(path: string): void;
}
declare const clients: { matchAll(options: object): Promise<Tab[]>; openWindow(path: string): Promise<unknown> };
type Press = Event & { notification: Notification; waitUntil(work: Promise<unknown>): void };

/** Brings up the tab that is at a path, or else takes the one last used there. */
async function bringUp(path: string | null): Promise<unknown> {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path) ?? tabs[0];
  if (!tab) return clients.openWindow(path ?? "/");
  if (path) tab.postMessage(path);
  return tab.focus();
}

addEventListener("notificationclick", (event) => {
  const { notification } = event as Press;
  notification.close();
  (event as Press).waitUntil(bringUp(notification.data as string | null));
});
