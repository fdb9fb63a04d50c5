import { computed, signal } from "@preact/signals";
import { api } from "../api/clients";
import { callTimeout } from "../api/connection";
import { reasonOf } from "../api/errors";
import { stored } from "../api/stored";
import "./count"; // which the languages share, and would otherwise fetch as a file of its own
import type { Dictionary } from "./en";

const dictionaries = { en: () => import("./en"), es: () => import("./es") };
type Language = keyof typeof dictionaries;

const chosen = stored("language");
const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in dictionaries);
const wanted = computed((): Language => ((chosen.value || preferred) === "es" ? "es" : "en"));

const load = async (code: Language) => ({ code, words: (await dictionaries[code]()).dictionary });
const shown = signal<{ code: Language; words?: Dictionary }>({ code: wanted.value });

export const language = computed(() => shown.value.code);
language.subscribe((code) => (document.documentElement.lang = code));

/** Resolves once the page has its words, which must be before anything calls `t`. */
export function loadLanguage(): Promise<void> {
  return new Promise((resolve) =>
    // Another tab may choose later. If the words cannot be had just then, this one keeps its own.
    wanted.subscribe(
      (code) =>
        void load(code).then(
          (loaded) => {
            if (code !== wanted.peek()) return;
            shown.value = loaded;
            resolve();
          },
          () => {},
        ),
    ),
  );
}

/** Changes to the other language. It rejects if that needs the server, which is away. */
export async function switchLanguage(): Promise<void> {
  const code = language.value === "en" ? "es" : "en";
  const loaded = await load(code).catch(() => undefined);
  if (!loaded) await api.server.getServer({}, { timeoutMs: callTimeout });
  chosen.value = code;
  // The server is there and the words are not, which only a reload mends; see onDemand.
  if (loaded) shown.value = loaded;
  else location.reload();
}

/** Returns the page's words. A component that calls it is drawn again when the language changes. */
export function t(): Dictionary {
  return shown.value.words!;
}

/** Returns a `t` for the words of screens that load on demand. They come with those, and add nothing to the first load. */
export function bilingual<Words>(en: Words, es: Words): () => Words {
  return () => (language.value === "es" ? es : en);
}

/** Says why a call failed, from its reason alone: the server's own sentence is in English. */
export function explain(error: unknown): string {
  return t().errors.reasons[reasonOf(error)];
}
