import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import type { Game } from "#api/rules_service";
import { ensureName } from "../account/NameForm";
import { api } from "../api/clients";
import { reasonOf } from "../api/errors";
import { ensureLearnt } from "../lessons/Lesson";
import { clocks, type ClockName } from "../match/clocks";
import { openMatch } from "../match/start";
import { t } from "../text/language";
import { describeClock, gameName } from "../text/names";
import { useTask } from "../ui/Action";
import { Card } from "../ui/Page";
import { toastError } from "../ui/Toasts";

const offered: ClockName[] = ["3+2", "5+3", "10+5"];

export function QuickPairing({ games }: { games: Game[] }): JSX.Element {
  const words = t().pairing;
  const [replaced, setReplaced] = useState(false);
  // FindMatch has no other reason to say NOT_ALLOWED than a later search by the same player.
  const { busy, run, cancel } = useTask((error) =>
    reasonOf(error) === ErrorReason.NOT_ALLOWED ? setReplaced(true) : toastError(error),
  );
  const [chosen, setChosen] = useState("");
  const searching = busy ? chosen : "";

  const toggle = (game: string, clock: ClockName) => {
    const again = searching === game + clock;
    cancel();
    setChosen("");
    setReplaced(false);
    if (again) return;
    run(async (signal) => {
      if (!(await ensureLearnt(game)) || !(await ensureName())) return;
      setChosen(game + clock);
      await openMatch((requestId, options) => api.pairing.findMatch({ game, ...clocks[clock], requestId }, options), signal, 0);
    });
  };
  return (
    <Card title={words.title}>
      <div class="pools">
        {games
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
      <div class="pairing-status small" data-help={words.help} data-replaced={words.replaced}>
        <p role="status" class={searching ? "searching" : replaced ? "notice" : "muted"}>
          {searching ? words.searching : replaced ? words.replaced : words.help}
        </p>
      </div>
    </Card>
  );
}
