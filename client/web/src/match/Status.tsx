import type { JSX } from "preact";
import type { Evaluation } from "#api/analysis_service";
import { Permission, type Match } from "#api/match";
import { offline } from "../api/connection";
import { viewOf } from "../games/views";
import { t } from "../text/language";
import { describeDraw, describeEvaluation, describeLastMove, describeTurn } from "../text/match";
import { gameText } from "../text/names";
import { Action } from "../ui/Action";
import type { Sender } from "./sender";

/** Whose turn it is, and the one thing more that matters most. Its height never changes, so the controls stay put. */
export function Status({ match, sender, hint }: { match: Match; sender: Sender; hint?: Evaluation }): JSX.Element {
  const { game } = match;
  const words = t().match;
  const mayAnswer = match.allowed.includes(Permission.DECLINE_DRAW) && !offline.value;
  const draw = mayAnswer ? words.drawOnOffer : describeDraw(match); // a name would leave the buttons no room
  const hintText = hint?.move && words.hintText(viewOf(game).nameMove(hint.move), describeEvaluation(game, hint));
  const urgent = offline.value && match.timeLeft ? words.clocksUnknown : hintText || draw;
  const howToBegin = match.puzzle ? words.puzzleTask : match.yourTurn && gameText(game).howToMove;
  return (
    <div class={match.yourTurn ? "card status yours" : "card status"}>
      <strong>{describeTurn(match)}</strong>
      <div class="details">
        <p role="status">{urgent && <mark>{urgent}</mark>}</p>
        {!urgent && <p class="muted last-move">{describeLastMove(match, match.lastMove) || howToBegin}</p>}
        {mayAnswer && (
          <div class="choices">
            <Action task={() => sender.act("offerDraw")}>{words.acceptDraw}</Action>
            <Action task={() => sender.act("declineDraw")}>{t().waiting.decline}</Action>
          </div>
        )}
      </div>
    </div>
  );
}
