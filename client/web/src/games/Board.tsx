import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keysBeganBefore } from "../ui/presses";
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
  const guardPress = usePressGuard();
  return (
    // Where moves may be made ahead, a press that is repeated is meant.
    <div class="board" onKeyDownCapture={view.allows ? undefined : guardPress}>
      <view.Board {...props} animate={last.current.animate} />
    </div>
  );
}

/**
 * Lets Enter or Space through only to a mark that the player has seen. If the mark is out of sight, the key brings it into view.
 * The second key of a doubled press does nothing, since it would find another position, or the other player's turn.
 */
function usePressGuard() {
  const lastPress = useRef(0);
  return (event: KeyboardEvent) => {
    if ((event.key !== "Enter" && event.key !== " ") || !(event.target instanceof Element)) return;
    const mark = document.getElementById(event.target.getAttribute("aria-activedescendant") ?? "") ?? event.target;
    if (keysBeganBefore(lastPress.current) || wasOutOfSight(mark)) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastPress.current = performance.now();
  };
}

/** Scrolls an element into view, and returns whether most of it was hidden. */
function wasOutOfSight(element: Element): boolean {
  const before = element.getBoundingClientRect();
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return Math.abs(x - before.x) > width / 2 || Math.abs(y - before.y) > height / 2;
}
