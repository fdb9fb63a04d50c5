// The player's wait in quick pairing, which goes on whichever screen they go to. What runs it, in searching.tsx, loads on demand.
import { durationMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import type { Pool as ListedPool } from "#api/pairing_service";
import { onDemand } from "../ui/onDemand";

export type Pool = Pick<ListedPool, "game" | "clock" | "bank">;

/** Returns what tells one pool from another. */
export function poolKey({ game, clock, bank }: Pool): string {
  return [game, ...[clock, bank?.initial, bank?.increment].map((time) => (time ? durationMs(time) : 0))].join("-");
}

/** Where the player waits. */
export const search = signal<{ pool: Pool; abort: AbortController }>();

/** Whether the last search was ended by one in another tab or device. */
export const replaced = signal(false);

export function stopSearch(): void {
  search.peek()?.abort.abort();
  search.value = undefined;
}

export const loadSearching = (): Promise<typeof import("./searching")> => import("./searching");
export const Offers = onDemand(async () => (await loadSearching()).Offers);
export const SearchMessage = onDemand(async () => (await loadSearching()).SearchMessage);
