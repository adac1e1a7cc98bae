import { useReactFlow } from "@xyflow/react";
import { dequal } from "dequal";
import { type RefObject, useEffect, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { boundsOf, centreOf, grown } from "../../../../diagram/geometry";
import { useEditor } from "../../../state/project/editor-state";
import { faceOf } from "../../../views/graph/drawing/drawing";
import type { Picture } from "../../../views/graph/drawing/picture";
import { fitting, following, isInSight, opening, unfolding } from "../../../views/graph/framing";
import { glide, LEGIBLE_ZOOM } from "../../../views/graph/graph-canvas";
import { useCanvas } from "../editing/placing";

/** Room for the tools that float along the bottom of the canvas, and for a caption at the top. */
const MARGIN = { side: 10, bottom: 50, caption: 32 };

/** A walk through keeps this much in sight around its node, to show where it may go next. */
const LOOK_AHEAD = 90;

const upright = matchMedia("(orientation: portrait)");

function onTurning(listener: () => void): () => void {
  upright.addEventListener("change", listener);
  return () => upright.removeEventListener("change", listener);
}

/** What the view was last framed for. */
type Seen = {
  picture: Picture;
  layout: object;
  isArranged: boolean;
  isUpright: boolean;
  reveals: number;
  zooms: number;
};

/** Opens on as much of the graph as stays legible, and afterwards moves only to keep the user's place in sight. */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  picture: Picture,
  { layout, isArranged, isReady }: { layout: object; isArranged: boolean; isReady: boolean },
): void {
  const flow = useReactFlow();
  const reveals = useEditor((state) => state.reveals);
  const zooms = useEditor((state) => state.zooms);
  const seen = useRef<Seen>(undefined);
  const isUpright = useSyncExternalStore(onTurning, () => upright.matches);

  useEffect(() => {
    const middle = () => {
      const { x = 0, y = 0, width = 0, height = 0 } = frame.current?.getBoundingClientRect() ?? {};
      return flow.screenToFlowPosition(centreOf({ x, y, width, height }));
    };
    useCanvas.setState({ picture, middle });
    return () => useCanvas.setState({}, true);
  }, [picture, flow, frame]);

  useLayoutEffect(() => {
    if (!isReady || !frame.current) return;
    // A tablet that is turned has another window, and opens afresh.
    const before = seen.current?.isUpright === isUpright ? seen.current : undefined;
    const { nodes, edges, trail } = useEditor.getState();
    const ids = trail?.slice(-1) ?? [...nodes, ...edges.flatMap(({ from, to }) => [from, to])];
    const chosen = picture.nodes.filter(({ id }) => ids.some((each) => faceOf(picture, each) === id));
    // A node that was just added is not in the picture until its layout arrives.
    seen.current = {
      picture,
      layout,
      isArranged,
      isUpright,
      zooms,
      reveals: chosen.length > 0 || !before ? reveals : before.reveals,
    };
    const isOtherView = before && !dequal(before.picture.open, picture.open);
    const hasMoved =
      isOtherView || (before && !isArranged && (before.layout !== layout || before.isArranged));
    const isZooming = before && before.zooms !== zooms;
    const isWanted = chosen.length > 0 && (isZooming || isOtherView || before?.reveals !== reveals);
    if (before && !hasMoved && !isWanted) return;

    const { clientWidth, clientHeight } = frame.current;
    const top = picture.caption ? MARGIN.caption : MARGIN.side;
    const window = {
      width: clientWidth - 2 * MARGIN.side,
      height: clientHeight - top - MARGIN.bottom,
    };
    const middle = { x: clientWidth / 2, y: top + window.height / 2 };
    const view = flow.getViewport();
    let framing = { x: (middle.x - view.x) / view.zoom, y: (middle.y - view.y) / view.zoom, zoom: view.zoom };
    if (!before) framing = opening(picture, window);
    else if (isOtherView) framing = unfolding(before.picture, picture, window);
    else if (hasMoved && before.layout !== layout)
      framing = following(before.picture, picture, framing, window);
    if (hasMoved && !picture.nodes.some((node) => isInSight(node, framing, window)))
      framing = opening(picture, window);
    const box = grown(boundsOf(chosen), trail ? LOOK_AHEAD : 0);
    if (isWanted && (isZooming || !isInSight(box, framing, window))) {
      const zoom = isZooming ? 1.4 : Math.max(framing.zoom, LEGIBLE_ZOOM);
      framing = { ...centreOf(box), zoom: Math.min(zoom, fitting(box, window)) };
    }
    const { x, y, zoom } = framing;
    void flow.setViewport(
      { x: middle.x - x * zoom, y: middle.y - y * zoom, zoom },
      before && !hasMoved ? glide() : undefined,
    );
  }, [picture, layout, reveals, zooms, isArranged, isUpright, isReady, flow, frame]);
}
