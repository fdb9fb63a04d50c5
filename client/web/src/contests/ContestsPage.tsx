import type { JSX } from "preact";
import { session } from "../api/identity";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { usePages } from "../api/useLoad";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { List, WhenLoaded } from "../ui/Loaded";
import { Card, Page } from "../ui/Page";
import { contestState, describeContest } from "./describe";
import { NewContestForm } from "./NewContestForm";
import { contestTitle } from "./news";
import { contestWords } from "./words";

export function ContestsPage(): JSX.Element {
  const words = contestWords();
  const games = useGames();
  return (
    <Page title={t().contests.title}>
      <p class="muted">{words.lead}</p>
      <div class="columns">
        <div class="stack">
          {session.value && <ContestList title={words.yours} empty={words.noneOfYours} lobby={false} />}
          <ContestList title={words.public} empty={words.nonePublic} lobby />
        </div>
        <Card title={words.newTitle}>
          <WhenLoaded data={games}>{(list) => <NewContestForm games={list} />}</WhenLoaded>
        </Card>
      </div>
    </Page>
  );
}

function ContestList({ title, empty, lobby }: { title: string; empty: string; lobby: boolean }) {
  const contests = usePages("contests", async (pageToken, options) => {
    const reply = await api.contests.listContests({ lobby, pageSize: 10, pageToken }, options);
    return [reply.contests, reply.nextPageToken];
  });
  return (
    <Card title={title}>
      <List data={contests} empty={empty}>
        {(items) => (
          <ul class="links">
            {items.map((contest) => (
              <li key={contest.id}>
                <a href={paths.contest(contest.id)}>
                  <span class="text">
                    <b dir="auto">{contestTitle(contest)}</b>
                    <small>{describeContest(contest)}</small>
                  </span>
                  <span class="tag">{contestState(contest)}</span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </List>
    </Card>
  );
}
