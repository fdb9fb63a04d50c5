import type { JSX } from "preact";
import type { Contest, ContestStanding } from "#api/contest";
import { entrantName, formatNumber } from "../text/names";
import { Card } from "../ui/Page";
import { contestWords } from "./words";

/** The most names on one step. */
const mostNames = 4;

/** An arena's first three places. Those who tie share a step, and the steps that they push out are left out. */
export function Podium({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords().arena;
  const rivals = contest.standings.filter(({ mayWin }) => mayWin);
  const steps = [1, 2, 3].map((place) => rivals.filter(({ rank }) => rank === place)).filter((step) => step.length > 0);
  return (
    <Card title={words.podium} class="podium">
      {steps.length === 0 ? (
        <p class="empty">{words.noPodium}</p>
      ) : (
        <ul>
          {steps.map((entrants) => (
            <Step entrants={entrants} rivals={rivals} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function Step({ entrants, rivals }: { entrants: ContestStanding[]; rivals: ContestStanding[] }) {
  const words = contestWords().arena;
  const { rank, points, sonnebornBerger } = entrants[0]!;
  const byTieBreak = rivals.some((other) => other.points === points && other.rank !== rank);
  return (
    <li data-rank={rank}>
      {entrants.slice(0, mostNames).map((entrant) => (
        <bdi>{withBreaks(entrantName(entrant))}</bdi>
      ))}
      {entrants.length > mostNames && <span>{words.more(entrants.length - mostNames)}</span>}
      <p>
        <b>{rank}</b> {words.points(points)}
        {byTieBreak && <small> {words.tieBreak(formatNumber(sonnebornBerger))}</small>}
      </p>
    </li>
  );
}

/** Lets a name that is too long for its line break between its parts. */
const withBreaks = (name: string) => name.split(/(?<=[_.])/).map((part) => [part, <wbr />]);
