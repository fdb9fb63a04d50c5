import type { JSX } from "preact";
import { Permission, SeatKind, type Match } from "#api/match";
import { NameForm, SignInForms } from "../account/NameForm";
import { invitationLink } from "../account/session";
import { NotifyButton } from "../alerts/NotifyButton";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { session } from "../api/identity";
import { Board } from "../games/Board";
import { viewOf } from "../games/views";
import { isLearnt, Lesson } from "../lessons/Lesson";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { gameName } from "../text/names";
import { Action } from "../ui/Action";
import { Card, useTitle } from "../ui/Page";
import { Share } from "../ui/Share";
import { Layout } from "./Layout";
import type { Sender } from "./sender";

/** A match with a seat yet to be taken, as its creator, the guest or anyone else sees it. */
export function Waiting({ match, sender }: { match: Match; sender: Sender }): JSX.Element {
  const { game, position } = match;
  const words = t().waiting;
  const seated = match.yourSeats.length > 0;
  const host = match.seats.find(({ kind }) => kind === SeatKind.PLAYER)?.player ?? "";
  const guest = match.seats.find(({ kind }) => kind === SeatKind.RESERVED)?.player;
  const mayJoin = match.allowed.includes(Permission.JOIN);
  const title = mayJoin ? words.invites(host, gameName(game)) : guest ? words.forPlayer(guest) : words.forAnyone;
  useTitle(title, match.invited);

  const join = async (signal: AbortSignal) => {
    await retry((options) => api.matches.joinMatch({ matchId: match.id }, options), signal);
  };
  const view = viewOf(game);
  const table =
    mayJoin && !isLearnt(game) ? (
      <Card title={t().lesson.title(gameName(game))}>
        <Lesson game={game} />
      </Card>
    ) : position ? (
      <Board game={game} position={position} moveCount={match.moveCount} playable={false} />
    ) : (
      <div class="hidden-deal">
        <div aria-hidden>
          <view.Thumbnail position={view.cover} />
        </div>
        <p class="muted">{words.hiddenDeal}</p>
      </div>
    );
  return (
    <Layout match={match} table={table} panelFirst>
      <Card title={title}>
        {!seated && (match.chosenPosition || match.chosenSeed) && <p class="notice">{words.chosenStart(host)}</p>}
        {mayJoin && <NameForm label={words.join} then={join} />}
        {!seated && !mayJoin && <p>{guest && !session.value ? words.signInToJoin(guest) : words.reserved}</p>}
        {guest && !session.value && <SignInForms />}
        {seated && <p>{guest ? words.invitationSent(guest) : words.sendLink}</p>}
        {seated && !(guest && match.rematchOf) && <Share url={invitationLink(paths.match(match.id))} label={words.link} />}
        {match.allowed.includes(Permission.RESIGN) && (
          <Action task={() => sender.act("resign")}>{seated ? words.cancel : words.decline}</Action>
        )}
        {seated && <NotifyButton />}
      </Card>
    </Layout>
  );
}
