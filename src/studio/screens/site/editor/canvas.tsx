import { type ReactElement, type RefObject, useId } from "react";
import type { SiteFault } from "../../../../engine/site/checks/drawing-faults";
import type { Part } from "../../../../engine/site/edit/parts";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { PlanDrawing, svgPoints } from "../../../views/plan/plan-drawing";
import { RoomNames } from "../../../views/plan/room-names";
import type { Viewport } from "../../../views/plan/use-viewport";
import { handlesOf } from "./drafts";
import { usePlanEditor } from "./editor-state";
import type { EditedSite, Gestures } from "./gestures";
import { At, Coverage, Measure, measuresOf, Outline, SensorMarks } from "./marks";

type Props = {
  svg: RefObject<SVGSVGElement | null>;
  edited: EditedSite;
  viewport: Viewport;
  gestures: Gestures;
  selection: Part[];
  faults: SiteFault[];
  pictureUrl: string | undefined;
  /** The id of the text that says what to do next. */
  hint: string;
};

const TURN_HANDLE_PIXELS = 18;

export function Canvas({
  svg,
  edited,
  viewport,
  gestures,
  selection,
  faults,
  pictureUrl,
  hint,
}: Props): ReactElement {
  const { tool, draft, anchor, measured } = usePlanEditor();
  const grid = useId();
  const { scale, transform, toPixels } = viewport;
  const plan = { site: draft?.edit?.site ?? edited.site, layout: edited.layout };
  const { site, layout } = plan;
  const { picture } = site;
  const parts = draft?.parts ?? selection;
  const [only] = parts.length === 1 ? parts : [];
  const handles =
    only && tool.kind === "select" ? handlesOf(site, layout, only, TURN_HANDLE_PIXELS / scale) : [];
  const measures = draft?.measures ?? (only ? measuresOf(plan, only) : []);
  const sensor = layoutOf(site, layout).sensors.find(({ id }) => only?.kind === "sensor" && id === only.id);
  const square = scale * (scale < 10 ? 10 : 1);
  const origin = toPixels({ x: 0, y: 0 });
  const guides = [...(draft?.guides ?? []), ...(measured ? [measured] : [])];

  return (
    <svg
      ref={svg}
      className="plan editor-canvas"
      role="application"
      aria-label={`Plan of ${site.name}`}
      aria-describedby={hint}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard draws and moves things on it
      tabIndex={0}
      data-tool={tool.kind}
      data-traced={pictureUrl && ""}
      onPointerDown={(event) => gestures.press(event)}
      onPointerMove={(event) => gestures.hover(event)}
      onPointerLeave={(event) => gestures.leave(event)}
      onKeyDown={(event) => gestures.key(event, selection)}
      onKeyUp={() => gestures.release()}
      onBlur={() => gestures.release()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <pattern
        id={grid}
        x={origin.x}
        y={origin.y}
        width={square}
        height={square}
        patternUnits="userSpaceOnUse"
      >
        <path className="editor-grid" d={`M${square},0H0V${square}`} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${grid})`} />
      <g transform={transform}>
        {picture && pictureUrl && (
          <image
            className="editor-picture"
            href={pictureUrl}
            {...picture.at}
            width={picture.width}
            height={picture.depth}
          />
        )}
        <g className="editor-parts">
          <PlanDrawing site={site} />
          <RoomNames site={site} scale={scale} />
          {sensor && <Coverage site={site} sensor={sensor} />}
          {faults.map(
            ({ part, message }) =>
              part && (
                <Outline key={`${part.id} ${message}`} {...plan} part={part} className="editor-fault" />
              ),
          )}
          {parts.map((part) => (
            <Outline key={`${part.kind} ${part.id}`} {...plan} part={part} className="editor-selected" />
          ))}
          <SensorMarks {...plan} selection={parts} scale={scale} />
        </g>
        <g className="editor-drafting">
          {guides.map(({ from, to }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: marks have no identity
            <polyline key={index} className="editor-guide" points={svgPoints([from, to])} />
          ))}
          {draft?.marquee && (
            <polygon className="editor-selected" data-kind="room" points={svgPoints(draft.marquee)} />
          )}
          {measures.map((segment, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: as above
            <Measure key={index} segment={segment} scale={scale} />
          ))}
          {Object.entries({ anchor, at: draft?.at }).map(
            ([key, point]) =>
              point && (
                <At key={key} point={point} scale={scale}>
                  <circle className="editor-point" r={4.5} />
                </At>
              ),
          )}
        </g>
        {handles.map((handle, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above
          <At key={index} point={handle.at} scale={scale}>
            <g
              className="editor-handle"
              data-shape={handle.shape}
              onPointerDown={(event) => gestures.pressHandle(event, handle)}
            >
              <circle className="plan-target" r={10} />
              <rect x={-4.5} y={-4.5} width={9} height={9} rx={handle.shape === "corner" ? 1.5 : 4.5} />
            </g>
          </At>
        ))}
      </g>
    </svg>
  );
}
