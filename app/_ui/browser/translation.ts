// A browser's page translation swaps text nodes for <font> elements. React goes on using the text nodes: its changes
// to them would not show, and removing one would crash the page. So a text node is put back when React touches it,
// and the browser then translates it anew.

/** For each text node that was taken out, what stands in its place. */
const fonts = new WeakMap<Node, Element>();
/** For each <font>, the text nodes that it stands for. */
const originals = new WeakMap<Node, Node[]>();

function restore(text: Node | null): void {
  const font = text && fonts.get(text);
  font?.replaceWith(...(originals.get(font) ?? []));
}

function noteSwaps(records: MutationRecord[], observer: MutationObserver): void {
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const [index, { type, target, addedNodes, removedNodes, previousSibling }] of records.entries()) {
    if (type === "characterData") restore(target);
    // The <font> comes with the step that takes the text out, or with the one before or after.
    const near = [
      addedNodes[0],
      previousSibling,
      records[index - 1]?.addedNodes[0],
      records[index + 1]?.addedNodes[0],
    ].filter(
      (node): node is Element => node?.nodeName === "FONT" && node.parentNode === target && added.has(node),
    );
    // If each has its text already, the translator has joined several into one.
    const font = near.find((node) => !originals.has(node)) ?? near[0];
    for (const text of removedNodes) {
      if (!font || !(text instanceof Text)) continue;
      fonts.set(text, font);
      originals.set(font, [...(originals.get(font) ?? []), text]);
      observer.observe(text, { characterData: true });
    }
  }
}

export function surviveTranslation(): void {
  new MutationObserver(noteSwaps).observe(document, { childList: true, subtree: true });
  const { removeChild, insertBefore } = Node.prototype;
  Object.assign(Node.prototype, {
    removeChild(this: Node, child: Node): Node {
      restore(child);
      return removeChild.call(this, child);
    },
    insertBefore(this: Node, node: Node, next: Node | null): Node {
      restore(node);
      restore(next);
      return insertBefore.call(this, node, next);
    },
  });
}
