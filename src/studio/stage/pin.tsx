import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import type { Vector3Like } from "three";

/** An actor's id, for the top of its head, or a point in the scene. */
type Anchor = string | Vector3Like;

/** Page elements that stay over points in the scene. The scene moves them in each frame that it draws. */
export class Pins {
  readonly #anchors = new Map<HTMLElement, Anchor>();
  #changed: (() => void) | undefined;

  add(element: HTMLElement, anchor: Anchor): () => void {
    this.#anchors.set(element, anchor);
    this.#changed?.();
    return () => this.#anchors.delete(element);
  }

  onChange(listener: () => void): void {
    this.#changed = listener;
  }

  place(project: (anchor: Anchor) => [left: number, top: number, pixelsAMetre?: number] | undefined): void {
    for (const [element, anchor] of this.#anchors) {
      const at = project(anchor);
      element.style.visibility = at ? "visible" : "hidden";
      if (!at) continue;
      element.style.transform = `translate(${Math.round(at[0])}px, ${Math.round(at[1])}px)`;
      // Coarsely, since every change lays the pin out again.
      if (element.dataset.scaled && at[2])
        element.style.setProperty("--metre", `${8 * Math.ceil(at[2] / 8)}px`);
    }
  }
}

export const PinsContext = createContext<Pins | undefined>(undefined);

/** A child of `Stage`. Its content stands on the anchor. One that `isScaled` is told the length of a `--metre`. */
export function Pin({
  anchor,
  isScaled,
  children,
}: {
  anchor: Anchor;
  isScaled?: true;
  children: ReactNode;
}): ReactElement {
  const pins = useContext(PinsContext);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? pins?.add(element.current, anchor) : undefined), [pins, anchor]);
  return (
    <div ref={element} className="stage-pin" data-scaled={isScaled}>
      <div>{children}</div>
    </div>
  );
}
