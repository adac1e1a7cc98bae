import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import type { Vector3Like } from "three";
import { liftsOf } from "./stacking";

/** An actor's id, for the top of its head, or a point in the scene. */
type Anchor = string | Vector3Like;

/** Page elements that stay over points in the scene. The scene moves them in each frame that it draws. */
export class Pins {
  readonly #anchors = new Map<HTMLElement, Anchor>();
  #changed: (() => void) | undefined;
  readonly #tagSizes = new WeakMap<Element, { width: number; height: number }>();
  readonly #measurer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries)
      this.#tagSizes.set(target, { width: contentRect.width, height: contentRect.height });
    this.#changed?.();
  });

  add(element: HTMLElement, anchor: Anchor, isTag?: boolean): () => void {
    this.#anchors.set(element, anchor);
    if (isTag) this.#measurer.observe(element);
    this.#changed?.();
    return () => {
      this.#anchors.delete(element);
      this.#measurer.unobserve(element);
    };
  }

  onChange(listener: () => void): void {
    this.#changed = listener;
  }

  place(project: (anchor: Anchor) => [left: number, top: number, pixelsAMetre?: number] | undefined): void {
    const shown = [...this.#anchors].flatMap(([element, anchor]) => {
      const at = project(anchor);
      element.style.visibility = at ? "visible" : "hidden";
      return at ? { element, left: Math.round(at[0]), top: Math.round(at[1]), pixelsAMetre: at[2] } : [];
    });
    const tags = shown.flatMap((pin) => {
      const size = this.#tagSizes.get(pin.element);
      return size ? Object.assign(pin, size) : [];
    });
    liftsOf(tags).forEach((lift, index) => {
      const { element, pixelsAMetre } = tags[index];
      tags[index].top -= lift;
      element.toggleAttribute("data-lifted", lift > 0);
      // Coarsely, since every change lays the pin out again.
      if (pixelsAMetre) element.style.setProperty("--metre", `${8 * Math.ceil(pixelsAMetre / 8)}px`);
    });
    for (const { element, left, top } of shown) element.style.transform = `translate(${left}px, ${top}px)`;
  }
}

export const PinsContext = createContext<Pins | undefined>(undefined);

/**
 * A child of `Stage`. Its content stands on the anchor. One that `isTag` is told the length of a `--metre`,
 * and is `data-lifted` clear of other tags.
 */
export function Pin({
  anchor,
  isTag,
  children,
}: {
  anchor: Anchor;
  isTag?: true;
  children: ReactNode;
}): ReactElement {
  const pins = useContext(PinsContext);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (element.current ? pins?.add(element.current, anchor, isTag) : undefined),
    [pins, anchor, isTag],
  );
  return (
    <div ref={element} className="stage-pin">
      <div>{children}</div>
    </div>
  );
}
