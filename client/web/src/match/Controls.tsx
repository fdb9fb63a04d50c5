import { durationFromMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import type { Evaluation } from "#api/analysis_service";
import { Permission, SeatKind, type Match } from "#api/match";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import type { Sender } from "./sender";
import { openMatch, rematch } from "./start";

/** The best move in the position of a notation. */
export interface Hint {
  evaluation: Evaluation;
  notation?: string;
}

interface Props {
  match: Match;
  sender: Sender;
  onHint: (hint?: Hint) => void;
}

/** What a player can do besides moving. Hints are offered only in practice, so never against a person. */
export function Controls({ match, sender, onHint }: Props): JSX.Element {
  const { id: matchId, game } = match;
  const words = t().match;
  const may = (permission: Permission) => match.allowed.includes(permission);
  // Buttons that come and go with each turn would move the others, so these two say which have a place.
  const practice = may(Permission.ABANDON);
  const betweenPeople = match.seats.filter(({ kind }) => kind !== SeatKind.MACHINE).length > 1;

  const hint = async (signal: AbortSignal) => {
    onHint(); // so that the same hint again is shown again
    const { evaluations } = await retry(
      (options) => api.analysis.analyze({ matchId, time: durationFromMs(300) }, options),
      signal,
      0,
    );
    if (evaluations[0]) onHint({ evaluation: evaluations[0], notation: match.position?.notation });
  };
  const save = async (signal: AbortSignal) => {
    if (!(await confirm(words.saveTitle, words.saveText, words.save, signal))) return;
    await sender.enqueue(() => retry((options) => api.matches.saveMatch({ matchId }, options), signal));
    toast(words.saved);
  };
  const load = (signal: AbortSignal) =>
    openMatch(async (requestId, options) => {
      const reply = await api.matches.loadMatch({ game, requestId }, options);
      toast(words.loaded);
      return reply;
    }, signal);
  const offerDraw = async (signal: AbortSignal) =>
    (await confirm(words.offerTitle, words.offerText, words.offerDraw, signal)) && sender.act("offerDraw");
  const resign = async (signal: AbortSignal) =>
    (await confirm(words.resignTitle, words.resignText, words.resign, signal)) && sender.act("resign");
  const restart = async (signal: AbortSignal) => {
    if (!(await confirm(words.restartTitle, words.restartText, words.restart, signal))) return;
    await sender.act("resign");
    await rematch(matchId); // with no signal, since the end takes this button off the screen
  };

  return (
    <div class="controls">
      {practice && (
        <Action task={() => sender.act("undo")} unavailable={!may(Permission.UNDO)}>
          <Icon name="undo" /> {words.undo}
        </Action>
      )}
      {practice && may(Permission.HINT) && (
        <Action task={hint} unavailable={!match.yourTurn}>
          <Icon name="hint" /> {words.hint}
        </Action>
      )}
      {betweenPeople && (
        <Action task={offerDraw} unavailable={!may(Permission.OFFER_DRAW) || match.drawOfferSeat > 0}>
          <Icon name="draw" /> {words.offerDraw}
        </Action>
      )}
      {practice && match.seats.length === 1 && (
        <Action task={restart}>
          <Icon name="first" /> {words.restart}
        </Action>
      )}
      <Action task={resign}>
        <Icon name="flag" /> {words.resign}
      </Action>
      {may(Permission.SAVE) && (
        <>
          <Action task={save}>
            <Icon name="save" /> {words.save}
          </Action>
          <Action task={load}>
            <Icon name="load" /> {words.load}
          </Action>
        </>
      )}
    </div>
  );
}
