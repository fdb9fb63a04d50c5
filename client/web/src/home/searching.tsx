// Waits in quick pairing, and offers what the player can do meanwhile.
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { ErrorReason } from "#api/errors";
import type { ListPoolsResponse } from "#api/pairing_service";
import { ensureName } from "../account/NameForm";
import { api } from "../api/clients";
import { retry, sleep } from "../api/connection";
import { reasonOf } from "../api/errors";
import { randomId, session } from "../api/identity";
import { ensureLearnt } from "../lessons/Lesson";
import { isOnTheClock, matchOnScreen } from "../match/onScreen";
import { openMatch } from "../match/start";
import { address, navigate, paths } from "../shell/router";
import { t } from "../text/language";
import { describeClock, gameName, machineName } from "../text/names";
import { Action, useTask } from "../ui/Action";
import { toast, toastError } from "../ui/Toasts";
import { poolKey, replaced, search, stopSearch, type Pool } from "./search";
import { searchWords } from "./searchWords";

/** In milliseconds: when the machine is offered, and how long a player who waits elsewhere is given to come here. */
const [machineDelay, rightOfWay] = [10_000, 2000];

const poolName = (pool: Pool) => `${gameName(pool.game)} ${describeClock(pool)}`;

const offersMachine = signal(false);

/** Starts to wait in a pool, in place of any other. */
export async function searchIn(pool: Pool, signal: AbortSignal): Promise<void> {
  const before = search.peek();
  if (!(await ensureLearnt(pool.game)) || !(await ensureName())) return;
  if (before) {
    // Two who go to each other's pools at once would miss each other, so the one who was first goes later.
    const { pools } = await retry((options) => api.pairing.listPools({}, options), signal);
    if (pools.some((other) => other.youWaitedLonger && poolKey(other) === poolKey(pool))) await sleep(rightOfWay);
  }
  if (!signal.aborted && !before?.abort.signal.aborted) void wait(pool);
}

async function wait(pool: Pool): Promise<void> {
  search.peek()?.abort.abort();
  const abort = new AbortController();
  const request = { game: pool.game, clock: pool.clock, bank: pool.bank, requestId: randomId() };
  [search.value, replaced.value, offersMachine.value] = [{ pool, abort, Offers, Message: SearchMessage }, false, false];
  setTimeout(() => abort.signal.aborted || (offersMachine.value = true), machineDelay);
  try {
    const { match } = await retry((options) => api.pairing.findMatch(request, options), abort.signal, 0);
    stopSearch();
    if (matchOnScreen.value) toast(searchWords().found);
    navigate(paths.match(match!.id));
  } catch (error) {
    if (abort.signal.aborted) return;
    stopSearch();
    // FindMatch has no other reason to say NOT_ALLOWED than a later search by the same player.
    replaced.value = reasonOf(error) === ErrorReason.NOT_ALLOWED;
    if (!replaced.value) toastError(error);
    else if (address.value.pathname !== "/") toast(t().pairing.replaced);
  }
}

session.subscribe(stopSearch);

effect(() => {
  if (!search.value || !isOnTheClock.value) return;
  stopSearch();
  toast(searchWords().stopped);
});

/** Says in the header that the player still waits. */
export function SearchMessage({ pool }: { pool: Pool }): JSX.Element {
  return (
    <div class="message search">
      <p>{searchWords().stillWaiting(poolName(pool))}</p>
      <button class="plain" onClick={stopSearch}>
        {searchWords().stop}
      </button>
    </div>
  );
}

/** What a player can do besides waiting. The machine's match has no clock and no rating, so leaving it costs nothing. */
export function Offers({ own, listed }: { own: Pool; listed: ListPoolsResponse }): JSX.Element {
  const { game } = own;
  const words = searchWords();
  const others = listed.pools.filter((pool) => poolKey(pool) !== poolKey(own));
  const other = others.find((pool) => pool.game === game) ?? others[0];
  // The task is not the button's, which can go away while the lesson is shown.
  const { busy, run } = useTask();
  const opponent = listed.nearestLevels[game] ?? "";
  const playMachine = (signal: AbortSignal) =>
    openMatch((requestId, options) => api.matches.createMatch({ game, opponent, requestId }, options), signal);
  return (
    <div class="offers" aria-live="polite">
      {other && (
        <button key={poolKey(other)} aria-busy={busy} onClick={() => run((signal) => searchIn(other, signal))}>
          {words.switchTo(poolName(other))} <small>{t().pairing.waiting(other.waitingCount)}</small>
        </button>
      )}
      {offersMachine.value && (
        <Action class="machine" task={playMachine}>
          {words.playMachine(machineName(opponent).toLowerCase())} <small>{words.keepPlace}</small>
        </Action>
      )}
    </div>
  );
}
