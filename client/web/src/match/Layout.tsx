import type { ComponentChildren, JSX } from "preact";
import type { Match } from "#api/match";
import { ContestLink } from "../contests/ContestLink";
import { arenaOf } from "../contests/entered";
import { showLesson } from "../lessons/Lesson";
import { t } from "../text/language";
import { describeTerms, gameName } from "../text/names";
import { Icon } from "../ui/Icon";

interface Props {
  match: Match;
  /** The seats and the board. */
  table: ComponentChildren;
  /** The panel, beside the board or beneath it. */
  children: ComponentChildren;
  /** Puts the panel above the board on a phone. */
  panelFirst?: boolean;
}

export function Layout({ match, table, children, panelFirst }: Props): JSX.Element {
  const parts = [
    <div key="table" class="play-area">
      {table}
    </div>,
    <div key="panel" class="panel">
      {children}
    </div>,
  ];
  return (
    <div class={panelFirst ? "match panel-first" : "match"} data-game={match.game}>
      <div class="heading">
        <h1>{gameName(match.game)}</h1>
        <p class="muted small">
          <span class={arenaOf(match) && "arena-terms"}>{describeTerms(match)}</span>{" "}
          {match.contestId && <ContestLink match={match} />}
        </p>
        <button class="plain" aria-label={t().lesson.open} title={t().lesson.open} onClick={() => void showLesson(match.game)}>
          <Icon name="help" />
        </button>
      </div>
      {panelFirst ? parts.reverse() : parts}
    </div>
  );
}
