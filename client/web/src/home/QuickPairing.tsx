import type { JSX } from "preact";
import type { ListPoolsResponse } from "#api/pairing_service";
import type { Game } from "#api/rules_service";
import { NotifyButton } from "../alerts/NotifyButton";
import { api } from "../api/clients";
import { useLoad } from "../api/useLoad";
import { clocks, type ClockName } from "../match/clocks";
import { t } from "../text/language";
import { describeClock, gameName } from "../text/names";
import { useTask } from "../ui/Action";
import { Card } from "../ui/Page";
import { useTicks } from "../ui/useTicks";
import { poolKey, replaced, search, stopSearch, type Pool } from "./search";

const offered: ClockName[] = ["3+2", "5+3", "10+5"];

/** The pools have no stream, so they are loaded again this often, in milliseconds. */
const poolsInterval = 2500;

export function QuickPairing({ games }: { games: Game[] }): JSX.Element {
  const words = t().pairing;
  const own = search.value;
  const listed = useLoad("pools", (options) => api.pairing.listPools({}, options), useTicks(poolsInterval)).value;
  return (
    <Card title={words.title}>
      <div class="pools">
        {games
          .filter(({ seatCount }) => seatCount > 1)
          .flatMap(({ id }) => offered.map((clock) => <PoolButton pool={{ game: id, ...clocks[clock] }} listed={listed} />))}
      </div>
      <div class="pairing-status small" data-help={words.help} data-replaced={words.replaced}>
        <div class={own ? "searching" : replaced.value ? "notice" : "muted"}>
          <p role="status">{own ? words.searching : replaced.value ? words.replaced : words.help}</p>
          {own && <NotifyButton />}
          {own && listed && <own.Offers own={own.pool} listed={listed} />}
        </div>
      </div>
    </Card>
  );
}

function PoolButton({ pool, listed }: { pool: Pool; listed?: ListPoolsResponse }) {
  const words = t().pairing;
  const { busy, run } = useTask();
  const isThis = (other?: Pool) => other !== undefined && poolKey(other) === poolKey(pool);
  const [chosen, waiting] = [isThis(search.value?.pool), listed?.pools.find(isThis)?.waitingCount ?? 0];
  const id = poolKey(pool);
  return (
    <button
      aria-pressed={chosen}
      aria-busy={chosen || busy}
      aria-describedby={id}
      onClick={(event) =>
        event.detail < 2 && (chosen ? stopSearch() : run(async (signal) => (await import("./searching")).searchIn(pool, signal)))
      }
    >
      <b>{describeClock(pool)}</b> <small>{gameName(pool.game)}</small>
      <small id={id} class={waiting ? "count some" : "count"} aria-hidden>
        {chosen ? words.youWait : listed && words.waiting(waiting)}
      </small>
    </button>
  );
}
