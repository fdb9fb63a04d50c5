import { durationFromMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import type { Evaluation } from "#api/analysis_service";
import { ErrorReason } from "#api/errors";
import { SeatKind, type Match } from "#api/match";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { reasonOf } from "../api/errors";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import type { Sender } from "./sender";
import { openMatch, rematch } from "./start";

interface Props {
  match: Match;
  sender: Sender;
  /** Gets the best move in the position of that notation. */
  onHint: (evaluation: Evaluation, notation?: string) => void;
}

/** What a player can do besides moving. It leaves out what the server would refuse in this kind of match, and hints against a person. */
export function Controls({ match, sender, onHint }: Props): JSX.Element {
  const { id: matchId, game } = match;
  const words = t().match;
  const competitive = match.rated || match.contestId !== "";
  const people = match.seats.filter(({ kind }) => kind !== SeatKind.MACHINE).length;
  const alone = !competitive && people === match.yourSeats.length;
  const drawOffered = match.drawOfferSeat !== 0;

  const undo = () =>
    sender.act("undo").catch((error) => {
      if (reasonOf(error) !== ErrorReason.NOT_ALLOWED) throw error;
      toast(words.nothingToUndo);
    });
  const hint = async (signal: AbortSignal) => {
    const { evaluations } = await retry(
      (options) => api.analysis.analyze({ matchId, time: durationFromMs(300) }, options),
      signal,
      0,
    );
    if (evaluations[0]) onHint(evaluations[0], match.position?.notation);
  };
  const save = async (signal: AbortSignal) => {
    await sender.enqueue(() => retry((options) => api.matches.saveMatch({ matchId }, options), signal));
    toast(words.saved);
  };
  const load = (signal: AbortSignal) =>
    openMatch(async (requestId, options) => {
      const reply = await api.matches.loadMatch({ game, requestId }, options);
      toast(words.loaded);
      return reply;
    }, signal);
  const resign = async () => (await confirm(words.resignTitle, words.resignText, words.resign)) && sender.act("resign");
  const restart = async () => {
    if (!(await confirm(words.restartTitle, words.restartText, words.restart))) return;
    await sender.act("resign");
    await rematch(matchId); // with no signal, since the end takes this button off the screen
  };

  return (
    <div class="controls">
      {alone && (
        <Action task={undo} unavailable={match.moveCount === 0}>
          <Icon name="undo" /> {words.undo}
        </Action>
      )}
      {alone && (
        <Action task={hint} unavailable={!match.yourTurn || match.position === undefined}>
          <Icon name="hint" /> {words.hint}
        </Action>
      )}
      {people > 1 && (
        <Action task={() => sender.act("offerDraw")} unavailable={!match.yourTurn || match.drawOfferSeat === match.seatToMove}>
          <Icon name="draw" />{" "}
          {drawOffered && match.yourTurn && match.drawOfferSeat !== match.seatToMove ? words.acceptDraw : words.offerDraw}
        </Action>
      )}
      {alone && match.seats.length === 1 && !match.puzzle && (
        <Action task={restart}>
          <Icon name="first" /> {words.restart}
        </Action>
      )}
      <Action task={resign}>
        <Icon name="flag" /> {words.resign}
      </Action>
      {alone && !match.puzzle && (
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
