import { computed, signal } from "@preact/signals";
import { stored } from "../api/stored";

const query = matchMedia("(prefers-color-scheme: dark)");
const system = signal(query.matches ? "dark" : "light");
query.addEventListener("change", () => (system.value = query.matches ? "dark" : "light"));

const chosen = stored("theme");

export const theme = computed(() => chosen.value || system.value);
theme.subscribe((name) => (document.documentElement.dataset.theme = name));

/** Changes to the other theme. Changing back to the system's follows the system again. */
export function switchTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = next === system.value ? "" : next;
}
