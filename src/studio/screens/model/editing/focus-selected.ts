const MOST_FRAMES = 120;

/** Gives the keyboard to the selected node. A new one may still be waiting for its layout, so it tries until the focus moves. */
export function focusSelectedNode(): void {
  const from = document.activeElement;
  let frames = 0;
  setTimeout(function attempt() {
    if (document.activeElement !== from && document.activeElement !== document.body) return;
    const node = document.querySelector<HTMLElement>(".react-flow__node.selected");
    node?.focus({ preventScroll: true });
    if (document.activeElement !== node && ++frames < MOST_FRAMES) requestAnimationFrame(attempt);
  });
}
