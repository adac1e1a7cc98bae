import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Box, Point } from "../../../engine/site/geometry";
import { useSize } from "../../controls/hooks/use-size";

/** `centre` is in metres, and `scale` in pixels a metre. */
type View = { centre: Point; scale: number };

export type Viewport = View & {
  width: number;
  height: number;
  /** For a group whose contents are in metres. */
  transform: string;
  toPlan(pointer: { clientX: number; clientY: number }): Point;
  toPixels(point: Point): Point;
  pan(metres: Point): void;
  zoom(factor: number, about?: Point): void;
  frame(box: Box): void;
  /** Brings a point to the middle if it is out of sight. */
  reveal(point: Point): void;
};

const SCALES = { least: 1, most: 400 };

const limited = (scale: number) => Math.max(SCALES.least, Math.min(SCALES.most, scale));

/** The part of a plan that an element shows. It frames `first` until it is moved, and the wheel zooms it. */
export function useViewport(element: RefObject<Element | null>, first: Box, margin: Point): Viewport {
  const { width, height } = useSize(element);
  const [framed, setFramed] = useState(first);
  const [moved, setMoved] = useState<View>();
  const fitting = Math.min((width - 2 * margin.x) / framed.width, (height - 2 * margin.y) / framed.depth);
  const view = moved ?? { centre: framed.centre, scale: limited(Math.min(fitting, 70)) };
  const { centre, scale } = view;
  const toPixels = ({ x, y }: Point) => ({
    x: width / 2 + (x - centre.x) * scale,
    y: height / 2 + (y - centre.y) * scale,
  });
  const origin = toPixels({ x: 0, y: 0 });

  const viewport: Viewport = {
    ...view,
    width,
    height,
    transform: `translate(${origin.x} ${origin.y}) scale(${scale})`,
    toPixels,
    toPlan({ clientX, clientY }) {
      const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
      return { x: (clientX - left - origin.x) / scale, y: (clientY - top - origin.y) / scale };
    },
    pan: ({ x, y }) =>
      setMoved((now = view) => ({ ...now, centre: { x: now.centre.x + x, y: now.centre.y + y } })),
    zoom: (factor, about = centre) =>
      setMoved((now = view) => {
        const share = now.scale / limited(now.scale * factor);
        const toward = (axis: "x" | "y") => about[axis] + (now.centre[axis] - about[axis]) * share;
        return { scale: now.scale / share, centre: { x: toward("x"), y: toward("y") } };
      }),
    reveal(point) {
      const { x, y } = toPixels(point);
      if (x < 0 || y < 0 || x > width || y > height) setMoved({ centre: point, scale });
    },
    frame(box) {
      setFramed(box);
      setMoved(undefined);
    },
  };

  const latest = useRef(viewport);
  useLayoutEffect(() => {
    latest.current = viewport;
  });

  useEffect(() => {
    const target = element.current;
    if (!target) return;
    // React listens to the wheel passively, and a pinch would then zoom the whole page.
    function wheel(event: Event): void {
      if (!(event instanceof WheelEvent)) return;
      event.preventDefault();
      const step = Math.max(-25, Math.min(25, event.deltaY * (event.ctrlKey ? 1 : 0.2)));
      latest.current.zoom(Math.exp(-step / 100), latest.current.toPlan(event));
    }
    target.addEventListener("wheel", wheel, { passive: false });
    return () => target.removeEventListener("wheel", wheel);
  }, [element]);

  return viewport;
}
