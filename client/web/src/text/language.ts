import { computed, signal } from "@preact/signals";
import { reasonOf } from "../api/errors";
import { stored } from "../api/stored";
import type { Dictionary } from "./en";

const dictionaries = { en: () => import("./en"), es: () => import("./es") };
type Language = keyof typeof dictionaries;

const chosen = stored("language");
const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in dictionaries);
const wanted = computed((): Language => ((chosen.value || preferred) === "es" ? "es" : "en"));

const load = async (code: Language) => ({ code, words: (await dictionaries[code]()).dictionary });
const shown = signal(await load(wanted.value));
// Another tab may choose. If the words cannot be had just then, this one keeps its own.
wanted.subscribe(
  (code) =>
    void load(code).then(
      (loaded) => code === wanted.peek() && (shown.value = loaded),
      () => {},
    ),
);

export const language = computed(() => shown.value.code);
language.subscribe((code) => (document.documentElement.lang = code));

export async function switchLanguage(): Promise<void> {
  const code = language.value === "en" ? "es" : "en";
  shown.value = await load(code);
  chosen.value = code;
}

/** Returns the page's words. A component that calls it is drawn again when the language changes. */
export function t(): Dictionary {
  return shown.value.words;
}

/** Says why a call failed, from its reason alone: the server's own sentence is in English. */
export function explain(error: unknown): string {
  return t().errors.reasons[reasonOf(error)];
}
