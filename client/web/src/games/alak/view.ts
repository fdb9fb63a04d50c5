import { create } from "@bufbuild/protobuf";
import { PositionSchema, Result } from "#api/position";
import { t } from "../../text/language";
import { formatNumber } from "../../text/names";
import type { GameView } from "../view";
import { Board } from "./Board";
import { countRemoved, jump, jumpOf } from "./moves";
import { Piece, Thumbnail } from "./Piece";

export const alak: GameView = {
  Board,
  Thumbnail,
  SeatMark: Piece,
  cover: create(PositionSchema, { board: { case: "alak", value: { slots: [1, 1, 2, 0, 2] } } }),
  lesson: [
    { position: "xxxx___oooo", move: jump(0, 4) },
    { position: "_xxoo__oo_x", move: jump(1, 5) },
    { position: "x_xo_o__xoo", move: jump(2, 4) },
    { position: "__xxoo__o__", move: jump(2, 6) },
  ],
  moveTime: 450,

  nameMove: (move) => `${jumpOf(move)?.from}→${jumpOf(move)?.to}`,
  describeMove(mover, { seat, move, effect }) {
    const { from = 0, to = 0 } = jumpOf(move) ?? {};
    const { captured, lost } = countRemoved(effect.case === "alak" ? effect.value.removed : [], seat);
    return t().alak.moved(mover, from, to, captured, lost);
  },
  describeValue({ verdict, plies, value = 0 }) {
    if (verdict === Result.WIN) return t().alak.wins(plies);
    if (verdict === Result.LOSS) return t().alak.loses(plies);
    return verdict === Result.DRAW ? t().alak.draws : t().alak.estimate(formatNumber(value));
  },
  describeConsequence: ({ gain, loss }) => t().alak.consequence(gain, loss),
  describeEnd: (_, loser) => t().alak.short(loser),
};
