import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "./view";
import { viewOf } from "./views";

/** Longer than any move's animation, in milliseconds. */
const settleTime = 900;

/** A game's board, which animates a move when the count of moves rises. */
export function Board(props: Omit<BoardProps, "animate">): JSX.Element {
  const last = useRef({ moveCount: props.moveCount, animate: false });
  const [, redraw] = useState({});
  if (props.moveCount !== last.current.moveCount) {
    last.current = { moveCount: props.moveCount, animate: props.moveCount > last.current.moveCount };
  }
  useEffect(() => {
    const move = last.current;
    const timer = setTimeout(() => {
      move.animate = false;
      redraw({});
    }, settleTime);
    return () => clearTimeout(timer);
  }, [props.moveCount]);
  const view = viewOf(props.game);
  return <view.Board {...props} animate={last.current.animate} />;
}
