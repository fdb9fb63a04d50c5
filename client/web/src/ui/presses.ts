// Keeps a press from reaching a control that it was not meant for.

const controls = "button, a, input, select, label";

/** Nobody sees a control and presses it sooner than this, in milliseconds. */
const reactionTime = 350;

/** Presses that are closer together than this are one gesture, such as a double tap. */
const gestureGap = 500;

const holds = new WeakMap<Element, ReturnType<typeof setTimeout>>();

/** Has an element ignore the pointer for a moment. */
function hold(element: Element, ms = reactionTime): void {
  clearTimeout(holds.get(element));
  element.toggleAttribute("data-held", true);
  holds.set(
    element,
    setTimeout(() => element.removeAttribute("data-held"), ms),
  );
}

/** Scrolls elements into view; the last, if not all fit. That moves every control, so it holds them. */
export function reveal(...elements: (Element | null)[]): void {
  const before = scrollY;
  for (const element of elements) element?.scrollIntoView({ block: "nearest" });
  if (scrollY !== before) hold(document.body);
}

function holdNewControls(changes: MutationRecord[]): void {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (!(node instanceof Element)) continue;
    for (const control of node.matches(controls) ? [node] : node.querySelectorAll(controls)) hold(control);
  }
}

/** A control that moves by less than this many pixels is still under the finger. */
const slack = 12;

/** Where each control was last seen, on the screen and in the page. A scroll changes only one of the two. */
const places = new WeakMap<Element, { x: number; y: number; pageY: number }>();

/** Returns the controls that have been moved since the last call. */
function movedControls(): Element[] {
  return [...document.querySelectorAll(controls)].filter((control) => {
    const { x, y } = control.getBoundingClientRect();
    const [before, pageY] = [places.get(control), y + scrollY];
    places.set(control, { x, y, pageY });
    return before && Math.hypot(x - before.x, Math.min(Math.abs(y - before.y), Math.abs(pageY - before.pageY))) > slack;
  });
}

let lastClick: { x: number; y: number; time: number; control: Element; text: string | null } | undefined;

/** Holds whatever has taken the place of the control just clicked, as when a dialog closes over it. */
function holdSuccessor(): void {
  const left = lastClick ? lastClick.time + gestureGap - performance.now() : 0;
  if (!lastClick || left <= 0) return;
  const control = document.elementFromPoint(lastClick.x, lastClick.y)?.closest(controls);
  if (control && (control !== lastClick.control || control.textContent !== lastClick.text)) hold(control, left);
}

function noteClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  if (!detail || !(target instanceof Element)) return; // a key made it
  const control = target.closest(controls) ?? target;
  lastClick = { x, y, time: performance.now(), control, text: control.textContent };
  run = undefined;
}

/** Keeps the second half of a double click from taking the focus out of what the first has opened. */
function keepFocus(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Node && lastClick?.control.contains(event.target) === false)
    event.preventDefault();
}

/** The keys of one kind that have come with no pause: those that press a control, or all the others. */
let run: { presses: boolean; start: number; last: number; target: EventTarget | null } | undefined;

function noteKey(event: KeyboardEvent): void {
  const [presses, now] = [event.key === "Enter" || event.key === " ", performance.now()];
  if (run?.presses === presses && (event.repeat || now - run.last < gestureGap)) run.last = now;
  else run = { presses, start: now, last: now, target: event.target };
  if (!presses || run.target === event.target) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether the key that is being handled is one of a run that began before a time, by performance.now(). */
export function keysBeganBefore(time: number): boolean {
  return run !== undefined && run.start < time;
}

export function guardPresses(): void {
  const observer = new MutationObserver((changes) => {
    holdNewControls(changes);
    for (const control of movedControls()) hold(control);
    holdSuccessor();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  // A press must not be spoilt by a move that was seen long before, as when a phone is turned.
  addEventListener("pointerdown", movedControls, true);
  addEventListener("mousedown", keepFocus, true);
  addEventListener("click", noteClick, true);
  addEventListener("keydown", noteKey, true);
}
