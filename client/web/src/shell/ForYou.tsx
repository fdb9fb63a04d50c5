import type { JSX } from "preact";
import { MatchList } from "../match/MatchList";
import { invitations } from "./notifications";
import { t } from "../text/language";
import { Card } from "../ui/Page";

/** The server lists a player's invitations after their unfinished matches, where they could go unseen. */
export function ForYou(): JSX.Element | null {
  return invitations.value.length === 0 ? null : (
    <Card title={t().notifications.forYou}>
      <MatchList matches={invitations.value} />
    </Card>
  );
}
