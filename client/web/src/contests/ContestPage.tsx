import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ContestState, type Contest } from "#api/contest";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { follow } from "../api/follow";
import { session } from "../api/identity";
import type { Loaded } from "../api/useLoad";
import { paths } from "../shell/router";
import { contestState, contestTitle, describeContest } from "../text/contest";
import { t } from "../text/language";
import { Card, Page, Pending } from "../ui/Page";
import { ContestControls } from "./ContestControls";
import { ContestGames } from "./ContestGames";
import { Crosstable } from "./Crosstable";
import { Entries } from "./Entries";
import { Standings } from "./Standings";
import { useContestMatch } from "./useContestMatch";
import "./contest.css";

/** A larger crosstable, sent and drawn at every result, would slow the page. So it waits to be asked for. */
const mostCells = 1600;

export function ContestPage({ id }: { id: string }): JSX.Element {
  const words = t().contests;
  const [anyCrosstable, setAnyCrosstable] = useState(false);
  const loaded = useContest(id, anyCrosstable ? undefined : mostCells);
  const games = useGames();
  const contest = loaded.value;
  const game = games.value?.find((one) => one.id === contest?.game);
  const yours = useContestMatch(contest?.id ?? "");
  if (!contest || !game) return <Pending title={words.one} {...(contest ? games : loaded)} />;

  const solo = game.seatCount === 1;
  const open = contest.state === ContestState.OPEN;
  return (
    <div class="contest">
      <Page title={contestTitle(contest)}>
        <div class="row spread">
          <p class="muted">
            <span class={contest.state === ContestState.OVER ? "tag" : "tag accent"} role="status">
              {contestState(contest)}
            </span>{" "}
            {describeContest(contest)}
          </p>
          <ContestControls contest={contest} />
        </div>
        {open ? (
          <Entries contest={contest} />
        ) : (
          <>
            <label class="progress">
              <progress max={contest.pairingCount} value={contest.decidedCount} />
              {words.progress(contest.decidedCount, contest.pairingCount)}
            </label>
            {contest.youPlay && contest.state === ContestState.RUNNING && (
              <p class="hint">{yours ? <a href={paths.match(yours.id)}>{words.backToMatch}</a> : words.stay}</p>
            )}
            <div class="results">
              <Card title={words.standings}>
                <Standings contest={contest} solo={solo} />
              </Card>
              <Card title={words.crosstable}>
                <Crosstable contest={contest} solo={solo} onAsk={() => setAnyCrosstable(true)} />
              </Card>
            </div>
            <ContestGames contest={contest} />
          </>
        )}
      </Page>
    </div>
  );
}

function useContest(contestId: string, maxCrosstableCells: number | undefined): Loaded<Contest> {
  const [state, setState] = useState<{ value?: Contest; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const player = session.value;
  useEffect(() => {
    const abort = new AbortController();
    follow(
      (options) => api.contests.watchContest({ contestId, maxCrosstableCells }, options),
      ({ contest }) => {
        setState({ value: contest });
        return contest?.state === ContestState.OVER;
      },
      abort.signal,
    ).catch((error: unknown) => setState({ error }));
    return () => abort.abort();
  }, [contestId, maxCrosstableCells, player, attempt]);
  return { ...state, reload: () => setAttempt(attempt + 1) };
}
