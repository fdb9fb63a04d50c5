import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { Entrant } from "../ratings/Entrant";
import { Card } from "../ui/Page";
import { RemoveButton } from "./ContestControls";
import { JoinCode } from "./JoinCode";
import { rowKey } from "./useContest";
import { contestWords } from "./words";

/** A contest before its start: who has entered, and the link for others. */
export function Entries({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords();
  return (
    <div class="columns entries">
      <Card title={words.entrants(contest.entrantCount)}>
        {contest.standings.length === 0 ? (
          <p class="empty">{words.noEntrants}</p>
        ) : (
          <div class="fitted">
            <ul class="entrants">
              {contest.standings.map((entrant, i) => (
                <li key={rowKey(entrant, i)}>
                  <Entrant {...entrant} />
                  <RemoveButton contest={contest} entrant={entrant} />
                </li>
              ))}
            </ul>
          </div>
        )}
      </Card>
      <JoinCode contestId={contest.id} />
    </div>
  );
}
