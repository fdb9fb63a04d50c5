import { create } from "@bufbuild/protobuf";
import { PositionSchema, Result } from "#api/position";
import { t } from "../../text/language";
import { formatNumber } from "../../text/names";
import type { GameView } from "../view";
import { Board, Thumbnail } from "./Board";

/** Shows any game that has no view of its own. */
export const notation: GameView = {
  Board,
  Thumbnail,
  cover: create(PositionSchema),
  lesson: [],
  moveTime: 450,

  nameMove: (move) => move.notation,
  describeMove: (mover, { move }) => t().notation.moved(mover, move?.notation ?? ""),
  describeValue({ verdict, value = 0 }) {
    const { wins, loses, draws, worth } = t().notation;
    const verdicts = { [Result.WIN]: wins, [Result.LOSS]: loses, [Result.DRAW]: draws };
    return verdict === Result.UNSPECIFIED ? worth(formatNumber(value)) : verdicts[verdict];
  },
  describeConsequence: () => "",
  describeEnd: () => t().notation.playedOut,
};
