import { computed } from "@preact/signals";
import { reasonOf } from "../api/errors";
import { stored } from "../api/stored";
import { en, type Dictionary } from "./en";
import { es } from "./es";

const chosen = stored("language");
const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "en" || code === "es");

export const language = computed(() => ((chosen.value || preferred) === "es" ? "es" : "en"));
language.subscribe((code) => (document.documentElement.lang = code));

export function switchLanguage(): void {
  chosen.value = language.value === "en" ? "es" : "en";
}

/** Returns the page's words. A component that calls it is drawn again when the language changes. */
export function t(): Dictionary {
  return language.value === "es" ? es : en;
}

/** Says why a call failed, from its reason alone: the server's own sentence is in English. */
export function explain(error: unknown): string {
  return t().errors.reasons[reasonOf(error)];
}
