import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { invitationLink } from "../account/session";
import { Entrant } from "../ratings/Entrant";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Card } from "../ui/Page";
import { Share } from "../ui/Share";
import { RemoveButton } from "./ContestControls";

/** A contest before its start: who has entered, and the link for others. */
export function Entries({ contest }: { contest: Contest }): JSX.Element {
  const words = t().contests;
  return (
    <div class="columns entries">
      <Card title={words.entrants(contest.entrantCount)}>
        {contest.standings.length === 0 ? (
          <p class="empty">{words.noEntrants}</p>
        ) : (
          <div class="fitted">
            <ul class="entrants">
              {contest.standings.map((entrant) => (
                <li key={entrant.player || entrant.level}>
                  <Entrant {...entrant} />
                  <RemoveButton contest={contest} entrant={entrant} />
                </li>
              ))}
            </ul>
          </div>
        )}
      </Card>
      <Card title={words.scan}>
        <Share url={invitationLink(paths.contest(contest.id))} label={words.link} />
      </Card>
    </div>
  );
}
