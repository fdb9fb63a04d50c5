// The player's wait in quick pairing, which goes on whichever screen they go to. What runs it, in searching.tsx, loads on demand.
import { durationMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import type { Pool as ListedPool } from "#api/pairing_service";
import type { Offers, SearchMessage } from "./searching";

export type Pool = Pick<ListedPool, "game" | "clock" | "bank">;

/** Returns what tells one pool from another. */
export function poolKey({ game, clock, bank }: Pool): string {
  return [game, ...[clock, bank?.initial, bank?.increment].map((time) => (time ? durationMs(time) : 0))].join("-");
}

/** Where the player waits. It brings the components that draw it, since their code has loaded by then. */
export const search = signal<{ pool: Pool; abort: AbortController; Offers: typeof Offers; Message: typeof SearchMessage }>();

/** Whether the last search was ended by one in another tab or device. */
export const replaced = signal(false);

export function stopSearch(): void {
  search.peek()?.abort.abort();
  search.value = undefined;
}
