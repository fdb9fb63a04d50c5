import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ContestState, type Contest } from "#api/contest";
import { PasswordSuggestion } from "../account/PasswordSuggestion";
import { useGames } from "../api/catalog";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { Card, Page, Pending } from "../ui/Page";
import { ArenaProjector } from "./ArenaProjector";
import { BotEntry } from "./BotEntry";
import { StartButton, StopButton } from "./ContestControls";
import { ContestGames } from "./ContestGames";
import { Crosstable } from "./Crosstable";
import { contestState, describeContest } from "./describe";
import { Entries } from "./Entries";
import { JoinCode } from "./JoinCode";
import { contestTitle } from "./news";
import { Podium } from "./Podium";
import { gridFor, projected, toggleFullScreen, useProjector } from "./projector";
import { SheetButtons } from "./SheetButtons";
import { Standings } from "./Standings";
import { isTimeUp } from "./timeLeft";
import { Countdown } from "./Countdown";
import { useContest } from "./useContest";
import { useContestMatch } from "./useContestMatch";
import { YourPart } from "./YourPart";
import { contestWords } from "./words";
import "./contest.css";
import "./projector.css";

/** A larger crosstable, sent and drawn at every result, would slow the page. So it waits to be asked for. */
const mostCells = 1600;

export function ContestPage({ id }: { id: string }): JSX.Element {
  const words = contestWords();
  const [anyCrosstable, setAnyCrosstable] = useState(false);
  const loaded = useContest(id, anyCrosstable ? undefined : mostCells);
  const games = useGames();
  const contest = loaded.value;
  const game = games.value?.find((one) => one.id === contest?.game);
  useProjector();
  // An arena's games open on every screen.
  useContestMatch(contest && !contest.arena ? contest.id : "");
  if (!contest || !game) return <Pending title={words.one} {...(contest ? games : loaded)} />;

  const solo = game.seatCount === 1;
  const { rows, columns } = gridFor(contest.standings.length);
  return (
    <div class={contest.arena ? "contest arena" : "contest"} style={{ "--rows": rows, "--columns": columns }}>
      <Page title={contestTitle(contest)}>
        <p class="muted terms">{describeContest(contest)}</p>
        <Stage contest={contest} />
        {!projected.value && <YourPart contest={contest} />}
        {!projected.value && contest.state === ContestState.OVER && <PasswordSuggestion />}
        {contest.state === ContestState.OPEN ? (
          <>
            <Entries contest={contest} />
            <BotEntry contest={contest} />
          </>
        ) : contest.arena ? (
          projected.value ? (
            <ArenaProjector contest={contest} />
          ) : (
            <ArenaResults contest={contest} />
          )
        ) : (
          <>
            <div class="results">
              <Card title={words.standings}>
                <Standings contest={contest} solo={solo} columns={projected.value ? columns : 1} />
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

/** The list of games waits for the end, since every phone would load it again at each result. */
function ArenaResults({ contest }: { contest: Contest }) {
  const over = contest.state === ContestState.OVER;
  return (
    <>
      {over && <Podium contest={contest} />}
      <div class="results">
        <Card title={contestWords().standings}>
          <Standings contest={contest} solo={false} columns={1} />
        </Card>
        {!over && !isTimeUp(contest) && (
          <div class="stack">
            <JoinCode contestId={contest.id} />
            <BotEntry contest={contest} />
          </div>
        )}
      </div>
      <div class="row">
        <SheetButtons contestId={contest.id} />
      </div>
      {over && <ContestGames contest={contest} />}
    </>
  );
}

/** How far the contest has got. Each control has a place of its own, and the progress bar takes that of Start. */
function Stage({ contest }: { contest: Contest }) {
  const words = contestWords();
  const { state, youOrganise, decidedCount, pairingCount, unplayedCount } = contest;
  const [open, over] = [state === ContestState.OPEN, state === ContestState.OVER];
  return (
    <div class="stage">
      <div class="state">
        {open && youOrganise && <StartButton contest={contest} />}
        {contest.arena ? (
          <p class="progress">
            {!over && (
              <span>
                {!isTimeUp(contest) && words.arena.timeLeft} <Countdown contest={contest} />{" "}
                {isTimeUp(contest) && t().contests.news.timeUp}
              </span>
            )}
            {!open && words.arena.progress(contest.entrantCount, decidedCount)}
          </p>
        ) : (
          !open && (
            <label class="progress">
              <progress max={pairingCount} value={decidedCount} />
              {words.progress(decidedCount, pairingCount)}
              {unplayedCount > 0 && words.unplayed(unplayedCount)}
            </label>
          )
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
