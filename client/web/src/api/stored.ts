import { signal } from "@preact/signals";

/** A string that outlasts the page, and is the same in all its tabs. Reading it subscribes, as with a signal. */
export interface Stored {
  value: string;
}

/** Returns the string kept under a key; "" stands for none. Where storage is turned off, it lasts until a reload. */
export function stored(key: string): Stored {
  const current = signal(withStorage((storage) => storage.getItem(key)) ?? "");
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = event.newValue ?? "";
  });
  return {
    get value() {
      return current.value;
    },
    set value(text) {
      withStorage((storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)));
      current.value = text;
    },
  };
}

/** Forgets what is stored under every key but some, in all tabs. */
export function forgetAllBut(kept: string[]): void {
  for (const key of withStorage(Object.keys) ?? []) {
    if (kept.includes(key)) continue;
    localStorage.removeItem(key);
    dispatchEvent(new StorageEvent("storage", { key })); // the browser tells only the other tabs
  }
}

function withStorage<T>(access: (storage: Storage) => T): T | undefined {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}
