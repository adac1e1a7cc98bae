import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

/** A whole page as a file's text. React's server renderer would add 200 kB to the offline copy for this alone. */
export function htmlOf(page: ReactElement): string {
  const paper = document.implementation.createHTMLDocument();
  const failures: unknown[] = [];
  const root = createRoot(paper, { onUncaughtError: (error) => failures.push(error) });
  flushSync(() => root.render(page));
  const html = paper.documentElement.outerHTML;
  root.unmount();
  if (failures.length > 0) throw failures[0];
  return `<!doctype html>${html}`;
}
