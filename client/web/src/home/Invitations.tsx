import type { JSX } from "preact";
import { MatchList } from "../match/MatchList";
import { invitations } from "../shell/notifications";
import { t } from "../text/language";
import { Card } from "../ui/Page";

/** The server lists a player's invitations after their unfinished matches, where they could go unseen. */
export function Invitations(): JSX.Element | null {
  return invitations.value.length === 0 ? null : (
    <Card title={t().home.invitations}>
      <MatchList matches={invitations.value} />
    </Card>
  );
}
