/**
 * A ref for an element that can take the focus. A control that removes itself drops the focus on the page's body, where
 * no key reaches the element, so the element takes it back.
 */
export function keepFocusWithin(element: HTMLElement): () => void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  });
  observer.observe(element, { childList: true, subtree: true });
  return () => observer.disconnect();
}
