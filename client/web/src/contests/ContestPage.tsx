import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ContestState, type Contest } from "#api/contest";
import { useGames } from "../api/catalog";
import { contestState, contestTitle, describeContest } from "../text/contest";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { Card, Page, Pending } from "../ui/Page";
import { BotEntry } from "./BotEntry";
import { StartButton, StopButton } from "./ContestControls";
import { ContestGames } from "./ContestGames";
import { Crosstable } from "./Crosstable";
import { Entries } from "./Entries";
import { gridFor, toggleFullScreen, useProjector } from "./projector";
import { SheetButtons } from "./SheetButtons";
import { Standings } from "./Standings";
import { useContest } from "./useContest";
import { useContestMatch } from "./useContestMatch";
import { YourPart } from "./YourPart";
import "./contest.css";
import "./projector.css";

/** A larger crosstable, sent and drawn at every result, would slow the page. So it waits to be asked for. */
const mostCells = 1600;

export function ContestPage({ id }: { id: string }): JSX.Element {
  const words = t().contests;
  const [anyCrosstable, setAnyCrosstable] = useState(false);
  const loaded = useContest(id, anyCrosstable ? undefined : mostCells);
  const games = useGames();
  const contest = loaded.value;
  const game = games.value?.find((one) => one.id === contest?.game);
  const projected = useProjector();
  useContestMatch(contest?.id ?? "");
  if (!contest || !game) return <Pending title={words.one} {...(contest ? games : loaded)} />;

  const solo = game.seatCount === 1;
  const open = contest.state === ContestState.OPEN;
  const { rows, columns } = gridFor(contest.standings.length);
  return (
    <div class="contest" style={{ "--rows": rows, "--columns": columns }}>
      <Page title={contestTitle(contest)}>
        <p class="muted terms">{describeContest(contest)}</p>
        <Stage contest={contest} />
        {!projected && <YourPart contest={contest} />}
        {open ? (
          <>
            <Entries contest={contest} />
            <BotEntry contestId={contest.id} />
          </>
        ) : (
          <>
            <div class="results">
              <Card title={words.standings}>
                <Standings contest={contest} solo={solo} columns={projected ? columns : 1} />
              </Card>
              <Card title={words.crosstable}>
                <Crosstable contest={contest} solo={solo} onAsk={() => setAnyCrosstable(true)} />
              </Card>
            </div>
            <div class="row">
              <SheetButtons contestId={contest.id} />
            </div>
            <ContestGames contest={contest} />
          </>
        )}
      </Page>
    </div>
  );
}

/** How far the contest has got. Each control has a place of its own, and the progress bar takes that of Start. */
function Stage({ contest }: { contest: Contest }) {
  const words = t().contests;
  const { state, youOrganise, decidedCount, pairingCount, unplayedCount } = contest;
  const over = state === ContestState.OVER;
  return (
    <div class="stage">
      <div class="state">
        {state === ContestState.OPEN ? (
          youOrganise && <StartButton contest={contest} />
        ) : (
          <label class="progress">
            <progress max={pairingCount} value={decidedCount} />
            {words.progress(decidedCount, pairingCount)}
            {unplayedCount > 0 && words.unplayed(unplayedCount)}
          </label>
        )}
        <span class={over ? "tag" : "tag accent"} role="status">
          {contestState(contest)}
        </span>
      </div>
      {youOrganise && !over && <StopButton contest={contest} />}
      {document.fullscreenEnabled && (
        <Action class="full-screen" task={toggleFullScreen}>
          <Icon name="expand" /> {words.projector}
        </Action>
      )}
    </div>
  );
}
