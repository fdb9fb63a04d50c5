import { create } from "@bufbuild/protobuf";
import { PositionSchema, Result } from "#api/position";
import { t } from "../../text/language";
import type { GameView } from "../view";
import { Board } from "./Board";
import { cellOf, pick } from "./cells";
import { Thumbnail } from "./Gem";

const cover = [
  [0, 0, 3, 0, 0],
  [2, 0, 3, 0, 1],
  [4, 1, 5, 2, 1],
  [4, 4, 2, 2, 3],
  [1, 4, 5, 3, 5],
];

export const diamantes: GameView = {
  Board,
  Thumbnail,
  cover: create(PositionSchema, { board: { case: "diamantes", value: { rows: cover.map((cells) => ({ cells })) } } }),
  lesson: [
    { position: "1,3,4,1/4,1,3,4/3,2,2,1/1,4,2,3", move: pick({ row: 3, column: 2 }) },
    { position: "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3", move: pick({ row: 2, column: 2 }) },
    { position: "0,0,0,0/0,0,0,0/0,3,0,0/3,3,3,0:1:5:7", move: pick({ row: 4, column: 2 }) },
  ],
  moveTime: 450,

  nameMove: (move) => `${cellOf(move)?.row},${cellOf(move)?.column}`,
  describeMove(mover, { move, effect }) {
    const removed = effect.case === "diamantes" ? effect.value.removed : [];
    const { row = 0, column = 0 } = cellOf(move) ?? {};
    return t().diamantes.took(mover, removed.length, removed[0]?.value ?? 0, row, column);
  },
  describeValue: ({ value = 0, verdict }) => t().diamantes.margin(Math.round(value), verdict !== Result.UNSPECIFIED),
  describeConsequence: ({ gain, replyGain }) => t().diamantes.consequence(gain, replyGain),
  describeEnd: ({ points }, _, komi = 0) => t().diamantes.finalScore(Math.max(...points), Math.min(...points), komi),
};
