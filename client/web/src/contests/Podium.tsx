import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { entrantName } from "../text/names";
import { Card } from "../ui/Page";
import { contestWords } from "./words";

/** The most names on one step. */
const mostNames = 4;

/** An arena's first three places. Those who tie share a step, and the steps that they push out are left out. */
export function Podium({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords().arena;
  const played = contest.standings.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  const steps = [1, 2, 3].map((place) => played.filter(({ rank }) => rank === place)).filter((step) => step.length > 0);
  return (
    <Card title={words.podium} class="podium">
      {steps.length === 0 ? (
        <p class="empty">{words.noPodium}</p>
      ) : (
        <ul>
          {steps.map((step) => (
            <li data-rank={step[0]!.rank}>
              {step.slice(0, mostNames).map((entrant) => (
                <bdi>{entrantName(entrant)}</bdi>
              ))}
              {step.length > mostNames && <span>{words.more(step.length - mostNames)}</span>}
              <p>
                <b>{step[0]!.rank}</b> {words.points(step[0]!.points)}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
