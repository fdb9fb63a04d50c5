import { create } from "@bufbuild/protobuf";
import { DrawbackKind, type Drawback } from "#api/analysis_service";
import { Direction } from "#api/g2048";
import { PositionSchema } from "#api/position";
import { t } from "../../text/language";
import type { GameView } from "../view";
import { Board, boardOf, directionName, directionOf, previewOf, push, Thumbnail } from "./Board";

function cover(rows: number[][]) {
  return create(PositionSchema, { board: { case: "g2048", value: { rows: rows.map((cells) => ({ cells })) } } });
}

function describeDrawback({ kind, amount }: Drawback): string {
  const words = t().g2048.drawbacks;
  const known: Partial<Record<DrawbackKind, (amount: number) => string>> = {
    [DrawbackKind.RISKS_LOSS]: words.risk,
    [DrawbackKind.MISSES_WIN]: () => words.win,
    [DrawbackKind.LEAVES_CORNER]: words.corner,
    [DrawbackKind.LEAVES_LESS_ROOM]: words.room,
    [DrawbackKind.MISSES_MERGE]: words.merge,
    [DrawbackKind.MISSES_PAIR]: words.pair,
    [DrawbackKind.TRAPS_TILE]: words.trap,
    [DrawbackKind.BREAKS_ORDER]: words.order,
  };
  return known[kind]?.(amount) ?? words.fills;
}

export const original2048: GameView = {
  Board,
  Thumbnail,
  cover: cover([
    [0, 0, 2, 0],
    [4, 0, 0, 2],
    [8, 16, 32, 4],
    [2048, 512, 128, 64],
  ]),
  lesson: [
    { position: "0,0,0,0/0,0,2,0/0,0,0,0/0,0,0,4", move: push(Direction.LEFT) },
    { position: "0,2,0,0/0,0,0,0/0,2,0,4/0,8,0,4", move: push(Direction.DOWN) },
    { position: "0,0,0,0/0,0,0,2/4,8,2,0/1024,1024,16,4", move: push(Direction.LEFT) },
  ],
  moveTime: 0,
  allows: (position, move) => previewOf(position, move) !== undefined,

  nameMove: (move) => directionName(directionOf(move)),
  describeMove(_, { move, effect }) {
    const { slides = [], appeared } = effect.case === "g2048" ? effect.value : {};
    const merged = slides.filter(({ source, destination }) => source?.value !== destination?.value);
    const made = merged.filter((_, i) => i % 2 === 0).map(({ destination }) => destination?.value ?? 0);
    const words = t().g2048;
    return [
      words.pushed(directionName(directionOf(move))),
      made.length > 0 && words.made(made.join(", ")),
      appeared && words.appeared(appeared.value, appeared.row, appeared.column),
    ]
      .filter(Boolean)
      .join(" ");
  },
  describeValue: ({ value = 0 }) => t().g2048.survival(Math.round(value)),
  describeDrawback,
  describeConsequence: ({ gain }) => (gain ? t().g2048.scores(gain) : ""),
  describeEnd: (position, loser) => (loser ? t().g2048.full : t().g2048.reached(boardOf(position).target)),
};

export const puzzle2048: GameView = {
  ...original2048,
  describeDrawback: (drawback) =>
    drawback.kind === DrawbackKind.RISKS_LOSS ? t().g2048.drawbacks.noRoom : describeDrawback(drawback),
  describeEnd: (position, loser) => (loser ? t().g2048.noRoom : original2048.describeEnd(position, loser)),
  cover: cover([
    [256, 128, 64, 32],
    [0, 4, 8, 16],
    [0, 0, 0, 2],
    [0, 0, 0, 2],
  ]),
};
