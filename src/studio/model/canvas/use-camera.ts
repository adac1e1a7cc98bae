import { useReactFlow } from "@xyflow/react";
import { type RefObject, useEffect, useRef } from "react";
import { START } from "../../../engine/model/procedure";
import { type Box, boundsOf, centreOf } from "../../graph/geometry";
import { glide, LEGIBLE_ZOOM } from "../../graph/graph-canvas";
import { type Picture, pictureBounds } from "../../graph/picture";
import { useEditor } from "../editor-state";
import { useCanvas } from "./placing";

/** Room for the tools that float over the canvas. */
const MARGIN = { x: 10, y: 30 };

/** Seeing all of the graph at once is worth text down to this zoom. */
const SMALLEST_WHOLE = 0.58;

/** Opens on as much of the graph as stays legible, and afterwards moves only to keep the selection in sight. */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  picture: Picture,
  { layout, isArranged, isReady }: { layout: object; isArranged: boolean; isReady: boolean },
): void {
  const flow = useReactFlow();
  const reveals = useEditor((state) => state.reveals);
  const zooms = useEditor((state) => state.zooms);
  const seen = useRef<{ layout: object; reveals: number; zooms: number }>(undefined);

  useEffect(() => {
    const middle = () => {
      const { x = 0, y = 0, width = 0, height = 0 } = frame.current?.getBoundingClientRect() ?? {};
      return flow.screenToFlowPosition(centreOf({ x, y, width, height }));
    };
    useCanvas.setState({ picture, middle });
    return () => useCanvas.setState({}, true);
  }, [picture, flow, frame]);

  useEffect(() => {
    if (!isReady || !frame.current) return;
    const before = seen.current;
    if (before?.layout === layout && before.reveals === reveals && before.zooms === zooms) return;
    const [width, height] = [
      frame.current.clientWidth - 2 * MARGIN.x,
      frame.current.clientHeight - 2 * MARGIN.y,
    ];
    const fitting = (box: Box) => Math.min(width / box.width, height / box.height);
    const { nodes, edges, trail } = useEditor.getState();
    const ids = trail?.slice(-1) ?? [...nodes, ...edges.flatMap(({ from, to }) => [from, to])];
    const chosen = picture.nodes.filter(({ id }) => ids.includes(id));
    // A node that was just added is not in the picture until its layout arrives.
    seen.current = { layout, zooms, reveals: chosen.length > 0 || !before ? reveals : before.reveals };

    if (chosen.length > 0) {
      const box = boundsOf(chosen);
      const view = flow.getViewport();
      const [left, top] = [box.x * view.zoom + view.x - MARGIN.x, box.y * view.zoom + view.y - MARGIN.y];
      const isInSight =
        left >= 0 &&
        top >= 0 &&
        left + box.width * view.zoom <= width &&
        top + box.height * view.zoom <= height;
      const isZooming = before && before.zooms !== zooms;
      if (before && isInSight && !isZooming) return;
      const zoom = Math.min(fitting(box), isZooming ? 1.4 : Math.max(view.zoom, LEGIBLE_ZOOM));
      void flow.setCenter(centreOf(box).x, centreOf(box).y, { zoom, ...(before && glide()) });
    } else if (!before || (before.layout !== layout && !isArranged)) {
      const whole = pictureBounds(picture);
      const zoom = Math.min(1.1, fitting(whole) >= SMALLEST_WHOLE ? fitting(whole) : LEGIBLE_ZOOM);
      const start = centreOf(picture.nodes.find(({ id }) => id === START) ?? whole);
      const [across, down] = [width / zoom / 2, height / zoom / 2];
      const nearest = (wanted: number, low: number, size: number, half: number) =>
        size <= 2 * half ? low + size / 2 : Math.min(Math.max(wanted, low + half), low + size - half);
      const [x, y] = [
        nearest(start.x, whole.x, whole.width, across),
        nearest(start.y, whole.y, whole.height, down),
      ];
      void flow.setCenter(x, y + (MARGIN.y - 10) / zoom, { zoom, ...(before && glide()) });
    }
  }, [picture, layout, reveals, zooms, isArranged, isReady, flow, frame]);
}
