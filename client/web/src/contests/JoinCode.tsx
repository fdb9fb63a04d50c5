import type { JSX } from "preact";
import { invitationLink, inviteCode } from "../account/session";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { Card } from "../ui/Page";
import { onLoopback, QrCode, Share } from "../ui/Share";
import { projected } from "./projector";
import { contestWords } from "./words";

/** The way into a contest: a link to pass on or, on a projector, a code to scan and an address to type. */
export function JoinCode({ contestId }: { contestId: string }): JSX.Element {
  const words = contestWords();
  const path = paths.contest(contestId);
  return (
    <Card title={words.scan} class="join-code">
      {projected.value ? (
        <>
          <QrCode text={invitationLink(path)} />
          <b translate={false}>
            <span>{location.protocol}//</span>
            <span>
              {location.hostname}
              <wbr />
              {location.port && `:${location.port}`}
            </span>
            <span>{path}</span>
          </b>
          {inviteCode.value && (
            <p>
              {words.inviteCode}: <b translate={false}>{inviteCode.value}</b>
            </p>
          )}
          {onLoopback && <p class="muted small">{t().share.loopback}</p>}
        </>
      ) : (
        <Share url={invitationLink(path)} label={words.link} />
      )}
    </Card>
  );
}
