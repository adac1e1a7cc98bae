import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import type { Vector3Like } from "three";
import { liftsOf, nudgeOf } from "./stacking";

/** An actor's id, for the top of its head, or a point in the scene. */
type Anchor = string | Vector3Like;

/** A `"tag"` is lifted clear of other labels, and a `"caption"` stays within the sides of the stage. A `"notice"` does both. */
type PinKind = "caption" | "tag" | "notice";

type Place = [left: number, top: number, pixelsAMetre?: number];

type Pinned = { anchor: Anchor; kind?: PinKind; place?: Place; size?: { width: number; height: number } };

/** Page elements that stay over points in the scene. The scene moves them in each frame that it draws. */
export class Pins {
  readonly #pins = new Map<HTMLElement, Pinned>();
  #stageWidth = 0;
  #changed: (() => void) | undefined;
  readonly #measurer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const pin = this.#pins.get(target as HTMLElement);
      if (pin) pin.size = { width: contentRect.width, height: contentRect.height };
    }
    this.#arrange();
  });

  add(element: HTMLElement, anchor: Anchor, kind?: PinKind): () => void {
    this.#pins.set(element, { anchor, kind });
    if (kind) this.#measurer.observe(element);
    this.#changed?.();
    return () => {
      this.#pins.delete(element);
      this.#measurer.unobserve(element);
    };
  }

  onChange(listener: () => void): void {
    this.#changed = listener;
  }

  place(stageWidth: number, project: (anchor: Anchor) => Place | undefined): void {
    this.#stageWidth = stageWidth;
    for (const [element, pin] of this.#pins) {
      pin.place = project(pin.anchor);
      element.style.visibility = pin.place ? "visible" : "hidden";
    }
    this.#arrange();
  }

  #arrange(): void {
    const shown = [...this.#pins].flatMap(([element, { kind, place, size }]) => {
      if (!place) return [];
      const [left, top, pixelsAMetre] = [Math.round(place[0]), Math.round(place[1]), place[2]];
      return { element, kind, left, top, pixelsAMetre, width: 0, height: 0, ...size };
    });
    const [captions, names, notices] = ["caption", "tag", "notice"].map((kind) =>
      shown.filter((pin) => pin.kind === kind),
    );
    const tags = [...names, ...notices];
    for (const caption of [...captions, ...notices]) {
      const nudge = nudgeOf(caption, this.#stageWidth);
      caption.left += nudge;
      caption.element.style.setProperty("--nudge", `${nudge}px`);
    }
    const lifts = liftsOf([...captions, ...tags]).slice(captions.length);
    tags.forEach((tag, index) => {
      const { element, pixelsAMetre } = tag;
      tag.top -= lifts[index];
      element.toggleAttribute("data-lifted", lifts[index] > 0);
      // Rounded to 8 pixels, since every change lays the pin out again.
      if (pixelsAMetre) element.style.setProperty("--metre", `${8 * Math.ceil(pixelsAMetre / 8)}px`);
    });
    for (const { element, left, top } of shown) element.style.transform = `translate(${left}px, ${top}px)`;
  }
}

export const PinsContext = createContext<Pins | undefined>(undefined);

type PinProps = { anchor: Anchor; kind?: PinKind; children: ReactNode };

/**
 * A child of `Stage`. Its content stands on the anchor. A tag is told the length of a `--metre` and whether it is
 * `data-lifted`, and a caption how far it was moved sideways, as `--nudge`.
 */
export function Pin({ anchor, kind, children }: PinProps): ReactElement {
  const pins = useContext(PinsContext);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (element.current ? pins?.add(element.current, anchor, kind) : undefined),
    [pins, anchor, kind],
  );
  return (
    <div ref={element} className="stage-pin">
      <div>{children}</div>
    </div>
  );
}
