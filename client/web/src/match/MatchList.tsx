import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { MatchState, SeatKind, type Match } from "#api/match";
import { viewOf } from "../games/views";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { describeOutcome } from "../text/match";
import { describeTerms, formatNumber, formatTime, gameName, seatName } from "../text/names";
import "./list.css";

export function MatchList({ matches }: { matches: Match[] }): JSX.Element {
  return (
    <ul class="links matches">
      {matches.map((match) => {
        const view = viewOf(match.game);
        const joinable =
          match.invited || (match.yourSeats.length === 0 && match.seats.some(({ kind }) => kind === SeatKind.OPEN));
        const needsYou = match.state !== MatchState.OVER && (match.yourTurn || joinable);
        return (
          <li key={match.id}>
            <a href={paths.match(match.id)}>
              <span class="thumbnail" aria-hidden>
                <view.Thumbnail position={view.cover} />
              </span>
              <span class="text">
                <b>{titleOf(match)}</b>
                <small>{joined(gameName(match.game), match.contestId && t().lists.contest, describeTerms(match))}</small>
                <small>{progressOf(match)}</small>
              </span>
              <span class={needsYou ? "tag accent" : "tag"}>{stateOf(match, joinable)}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");

/** Names the players. In a game for one, the points are what tells one match from the next. */
function titleOf(match: Match): string {
  const [points] = match.seats.length === 1 ? match.points : [];
  const players = match.seats.map(({ number }) => seatName(match, number)).join(" – ");
  return joined(players, points !== undefined && t().lists.points(formatNumber(points)));
}

function progressOf({ points, moveCount, outcome, puzzle, updateTime }: Match): string {
  const hasScore = points.length > 1 && !puzzle && Boolean(outcome?.results.length);
  return joined(
    hasScore && points.map(formatNumber).join("–"),
    moveCount > 0 && t().lists.moves(moveCount),
    updateTime && formatTime(timestampMs(updateTime)),
  );
}

function stateOf(match: Match, joinable: boolean): string {
  const words = t().lists;
  if (match.state === MatchState.OVER) return describeOutcome(match).headline;
  if (match.state === MatchState.WAITING) return match.invited ? words.invited : joinable ? words.join : words.waiting;
  return match.yourTurn ? t().match.yourTurn : match.yourSeats.length > 0 ? words.theirTurn : words.watch;
}
