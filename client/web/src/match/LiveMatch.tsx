import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MatchState, Permission } from "#api/match";
import { offline } from "../api/connection";
import { session } from "../api/identity";
import { Board } from "../games/Board";
import { viewOf } from "../games/views";
import { waitsForYou } from "../shell/news";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { describeDraw, describeLastMove, describeOutcome, describeTurn, isDrawDeclined } from "../text/match";
import { gameName } from "../text/names";
import { announce } from "../ui/Announcer";
import { useTitle } from "../ui/Page";
import { reveal } from "../ui/presses";
import { toast } from "../ui/Toasts";
import { useWakeLock } from "../ui/wakeLock";
import { Controls, type Hint } from "./Controls";
import type { Snapshot } from "./feed";
import { Layout } from "./Layout";
import { Result } from "./Result";
import { Seats } from "./Seats";
import type { Sender } from "./sender";
import { Status } from "./Status";

interface Props {
  shown: Snapshot;
  sender: Sender;
  /** Whether the viewer was about to join when the last seat was taken. */
  missedSeat: boolean;
  onReplay: () => void;
}

/** A match that is being played, or has just ended. */
export function LiveMatch({ shown, sender, missedSeat, onReplay }: Props): JSX.Element {
  const { match } = shown;
  const { game, position, moveCount } = match;
  const view = viewOf(game);
  const over = match.state === MatchState.OVER;
  const seated = match.yourSeats.length > 0;
  const status = over ? describeOutcome(match).headline : describeTurn(match);
  useTitle(
    `${status} · ${gameName(game)}`,
    waitsForYou(match) || (match.yourTurn && match.yourSeats.length < match.seats.length),
  );
  useWakeLock(seated && !over);

  const lastMove = describeLastMove(match, match.lastMove);
  const spoken = [lastMove, over ? Object.values(describeOutcome(match)).join(". ") : match.seats.length > 1 && status];
  const announcement = spoken.filter(Boolean).join(" ");
  useEffect(() => announce(announcement), [announcement, moveCount]);

  const [lastHint, setHint] = useState<Hint | undefined>(undefined);
  const hint = !over && lastHint?.notation === position?.notation ? lastHint?.evaluation : undefined;
  const pending = sender.pending.value?.moveCount === moveCount ? sender.pending.value.move : undefined;
  // Between moves that were sent together it is nobody's turn, but a key that is typed ahead counts all the same.
  const mayMove = !offline.value && (view.allows ? seated && !over : match.yourTurn && !pending);

  // A player by keyboard starts on the board.
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (seated && !document.querySelector("dialog[open]"))
      table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [seated]);
  // On a phone the result would be out of sight, and the controls that had the focus are gone.
  // None of its buttons gets the focus, since an Enter that was meant for the board would press it.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!over || !seated || document.querySelector("dialog[open]")) return;
    card.current?.focus({ preventScroll: true });
    reveal(card.current);
  }, [seated, over]);
  useEffect(() => hint && reveal(card.current, table.current), [hint]);
  const mayAnswer = match.allowed.includes(Permission.DECLINE_DRAW);
  useEffect(() => void (mayAnswer && reveal(card.current)), [mayAnswer]);
  // Scrolling to any other news would take the board from under a finger.
  const news = isDrawDeclined(match) && seated ? describeDraw(match) : !over && !seated && missedSeat && t().match.seatTaken;
  useEffect(() => {
    if (news && (card.current?.getBoundingClientRect().bottom ?? 0) > innerHeight) toast(news);
  }, [news]);

  return (
    <Layout
      match={match}
      table={
        <>
          <Seats match={match} time={shown.time} />
          <div ref={table}>
            {position && (
              <Board
                {...{ game, position, moveCount, pending }}
                lastMove={match.lastMove}
                hint={pending ? undefined : hint?.move}
                playable={seated && !over}
                onMove={mayMove ? (move) => sender.move(move) : undefined}
              />
            )}
          </div>
        </>
      }
    >
      <section ref={card} tabIndex={-1}>
        {over ? (
          <Result match={match} onReplay={moveCount > 0 ? onReplay : undefined} />
        ) : (
          <Status {...{ match, sender, hint }} />
        )}
        {!over && !seated && <Watching {...{ game, missedSeat }} />}
      </section>
      {!over && seated && <Controls match={match} sender={sender} onHint={setHint} />}
    </Layout>
  );
}

function Watching({ game, missedSeat }: { game: string; missedSeat: boolean }) {
  const words = t().match;
  return (
    <div class={missedSeat ? "watching notice" : "watching small"}>
      <p role="status">{missedSeat ? words.seatTaken : words.watching}</p>
      <a href={paths.newMatch(game)}>{words.startYourOwn}</a>
      {!session.value && <a href="/account">{words.signInToPlay}</a>}
    </div>
  );
}
