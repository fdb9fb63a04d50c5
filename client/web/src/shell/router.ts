import { signal } from "@preact/signals";

export const paths = {
  match: (id: string): string => `/m/${id}`,
  contest: (id: string): string => `/c/${id}`,
  profile: (name: string): string => `/p/${encodeURIComponent(name)}`,
  newMatch: (game: string): string => `/new/${game}`,
  leaders: (game: string): string => `/leaders?game=${game}`,
};

export const address = signal(new URL(location.href));

export function navigate(path: string): void {
  if (path !== location.pathname + location.search) history.pushState(null, "", path);
  address.value = new URL(location.href);
  scrollTo(0, 0);
}

addEventListener("popstate", () => (address.value = new URL(location.href)));

// A plain click on a link to another screen changes the screen without loading the page again.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='/']:not([target])") : null;
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "/");
});
