import type { FunctionComponent } from "preact";
import type { Consequence, Drawback, Evaluation } from "#api/analysis_service";
import type { Move, Moved, Position } from "#api/position";

/** A board draws what the server said, and reports gestures. It knows no rules. */
export interface BoardProps {
  game: string;
  /** With its previews. */
  position: Position;
  /** How many moves led to the position. */
  moveCount: number;
  lastMove?: Moved;
  /** Whether the last move has just been made. */
  animate: boolean;
  /** A move that has been sent, and that the position does not show yet. */
  pending?: Move;
  /** A move to point out. */
  hint?: Move;
  /** Whether the viewer plays on this board, if not at this moment. */
  playable: boolean;
  /** Given while the viewer may move. */
  onMove?: (move: Move) => void;
}

/** A guided move. Its sentences are the dictionary's, in the same order. */
export interface LessonStep {
  position: string;
  move: Move;
}

/** How the page shows one game. */
export interface GameView {
  Board: FunctionComponent<BoardProps>;
  /** A small picture of a position. */
  Thumbnail: FunctionComponent<{ position: Position }>;
  /** What tells a seat's pieces apart, if it has any. */
  SeatMark?: FunctionComponent<{ seat: number }>;
  /** The position on the game's card. */
  cover: Position;
  /** Without steps, the lesson is the rules as the server words them. */
  lesson: LessonStep[];
  /** How long a move stays on screen before the next, in milliseconds. */
  moveTime: number;
  /** If given, moves may be made ahead of the server's answers, and this says whether a position's previews have one. */
  allows?: (position: Position, move: Move) => boolean;

  nameMove: (move: Move) => string;
  describeMove: (mover: string, moved: Moved) => string;
  describeValue: (evaluation: Evaluation) => string;
  /** Says, as a sentence, why a move is worse than the best. */
  describeDrawback?: (drawback: Drawback) => string;
  /** Returns "" if there is nothing to say. */
  describeConsequence: (consequence: Consequence) => string;
  /** Says how a game was played out. The loser is "" if there is none. */
  describeEnd: (position: Position, loser: string, komi?: number) => string;
}
