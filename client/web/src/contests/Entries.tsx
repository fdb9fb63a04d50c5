import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { NameForm } from "../account/NameForm";
import { invitationLink } from "../account/session";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { ensureLearnt } from "../lessons/Lesson";
import { Entrant } from "../ratings/Entrant";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Card } from "../ui/Page";
import { Share } from "../ui/Share";
import { RemoveButton } from "./ContestControls";

/** A contest before its start: who has entered, and how others do. */
export function Entries({ contest }: { contest: Contest }): JSX.Element {
  const words = t().contests;
  // The lesson comes before the entry, since no clock waits for it afterwards.
  const join = async (signal: AbortSignal) =>
    (await ensureLearnt(contest.game)) &&
    retry((options) => api.contests.joinContest({ contestId: contest.id }, options), signal);
  return (
    <div class="columns">
      <Card title={words.entrants(contest.entrantCount)}>
        {contest.youPlay ? <p class="hint">{words.entered}</p> : <NameForm label={words.join} then={join} />}
        {contest.standings.length === 0 ? (
          <p class="empty">{words.noEntrants}</p>
        ) : (
          <ul class="entrants">
            {contest.standings.map((entrant) => (
              <li key={entrant.player || entrant.level}>
                <Entrant {...entrant} />
                <RemoveButton contest={contest} entrant={entrant} />
              </li>
            ))}
          </ul>
        )}
      </Card>
      <Card title={words.scan}>
        <Share url={invitationLink(paths.contest(contest.id))} label={words.link} />
      </Card>
    </div>
  );
}
