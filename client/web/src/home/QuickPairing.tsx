import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "#api/rules_service";
import { ensureName } from "../account/NameForm";
import { api } from "../api/clients";
import type { Loaded } from "../api/useLoad";
import { ensureLearnt } from "../lessons/Lesson";
import { clocks, type ClockName } from "../match/clocks";
import { openMatch } from "../match/start";
import { t } from "../text/language";
import { describeClock, gameName } from "../text/names";
import { useTask } from "../ui/Action";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";

const offered: ClockName[] = ["3+2", "5+3", "10+5"];

export function QuickPairing({ games }: { games: Loaded<Game[]> }): JSX.Element {
  const words = t().pairing;
  const { busy, run, cancel } = useTask();
  const [chosen, setChosen] = useState("");
  const searching = busy ? chosen : "";

  const toggle = (game: string, clock: ClockName) => {
    const again = searching === game + clock;
    cancel();
    setChosen("");
    if (again) return;
    run(async (signal) => {
      if (!(await ensureLearnt(game)) || !(await ensureName())) return;
      setChosen(game + clock);
      await openMatch((requestId, options) => api.pairing.findMatch({ game, ...clocks[clock], requestId }, options), signal, 0);
    });
  };
  return (
    <Card title={words.title}>
      <WhenLoaded data={games}>
        {(list) => (
          <div class="pools">
            {list
              .filter(({ seatCount }) => seatCount > 1)
              .flatMap(({ id }) =>
                offered.map((clock) => (
                  <button
                    aria-pressed={searching === id + clock}
                    aria-busy={searching === id + clock}
                    onClick={(event) => event.detail < 2 && toggle(id, clock)}
                  >
                    <b>{describeClock(clocks[clock])}</b> <small>{gameName(id)}</small>
                  </button>
                )),
              )}
          </div>
        )}
      </WhenLoaded>
      <p role="status" class={searching ? "hint" : "muted small"}>
        {searching ? words.searching : words.help}
      </p>
    </Card>
  );
}
