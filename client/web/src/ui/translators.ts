// Keeps the page alive while the browser translates it.
//
// A translator puts nodes of its own in place of text nodes, which Preact goes on writing to, moving and inserting before.
// So each such text node goes back in, emptied, beside its translation. When Preact next changes an element's children,
// that element loses its translation and gets its texts back, which the translator takes for new ones.
import { options } from "preact";

/** Names, commands and what changes too often to be worth translating. */
const verbatim = "bdi, code, kbd, pre, a[href^='/p/'], .who [dir=auto], .logo, [role=timer]";

const translations = new WeakSet<Node>();

/** What Preact wrote in each text node that has been emptied or that a translator has written to. */
const originals = new WeakMap<Node, string>();

function restore(node: Node): void {
  const original = originals.get(node);
  if (originals.delete(node)) node.nodeValue = original!;
}

function remember(node: Node, text: string): void {
  if (!originals.has(node)) originals.set(node, text);
}

/** Returns the children that each changed element had before the changes. */
function formerChildren(changes: MutationRecord[]): Map<Node, Node[]> {
  const former = new Map<Node, Node[]>();
  for (const { type, target, previousSibling, addedNodes, removedNodes } of [...changes].reverse()) {
    // The body has no text of its own, and extensions keep their panels there.
    if (type !== "childList" || target === document.body) continue;
    const children = former.get(target) ?? [...target.childNodes];
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
    former.set(target, children);
  }
  return former;
}

function afterTranslating(changes: MutationRecord[]): void {
  for (const { target, oldValue, addedNodes } of changes) {
    if (oldValue !== null) remember(target, oldValue);
    for (const node of addedNodes) if (node.nodeValue === "") restore(node); // "Show original" puts it back
  }
  for (const [parent, children] of formerChildren(changes)) {
    const own = children.filter((node) => !translations.has(node));
    for (const node of parent.childNodes) if (!own.includes(node)) translations.add(node);
    let previous: Node | undefined;
    for (const node of own) {
      if (node instanceof Text && node.parentNode !== parent) {
        node.replaceWith(node.data); // in case the translator has only wrapped it
        remember(node, node.data);
        node.data = "";
        parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
      }
      if (node.parentNode === parent) previous = node;
    }
  }
}

function afterRendering(changes: MutationRecord[]): void {
  for (const { target } of changes) originals.delete(target);
  for (const parent of new Set(changes.map(({ target }) => (target instanceof Text ? target.parentNode : target)))) {
    for (const node of [...(parent?.childNodes ?? [])]) {
      if (translations.has(node)) node.remove();
      else restore(node);
    }
  }
  for (const { addedNodes } of changes) for (const node of addedNodes) if (node instanceof HTMLElement) keepVerbatim(node);
}

function keepVerbatim(root: HTMLElement): void {
  for (const element of root.matches(verbatim) ? [root] : root.querySelectorAll<HTMLElement>(verbatim)) element.translate = false;
}

/** Makes the first render. From then on, any change that no render made is taken for a translator's. */
export function allowTranslators(firstRender: () => void): void {
  const observer = new MutationObserver((changes) => handle(afterTranslating, changes));
  const handle = (handler: typeof afterRendering, changes = observer.takeRecords()) => {
    handler(changes);
    observer.takeRecords(); // the handler's own
  };
  const draw = (render: () => void) => {
    handle(afterTranslating);
    render();
    handle(afterRendering);
  };
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render) => queueMicrotask(() => draw(render));
  draw(firstRender);
}
