import { memo, type ReactElement, useEffect, useRef } from "react";
import { OCCUPATIONS } from "../../../engine/model/occupations";
import { facingOf } from "../../../engine/site/edit/snapping";
import type { Point } from "../../../engine/site/geometry";
import { isOnTheFloor } from "../../../engine/site/poses";
import { between } from "../../../engine/site/segments";
import { boundsOf, PlanDrawing, svgPoints } from "../plan/plan-drawing";
import { RoomNames } from "../plan/room-names";
import { useViewport } from "../plan/use-viewport";
import type { Actor } from "./actors/appearance";
import type { SceneProps } from "./scene";
import type { FloorPicture } from "./scenery/floor-pictures";

type Props = Pick<
  SceneProps,
  "site" | "actors" | "playhead" | "patches" | "stains" | "floorPictures" | "pins"
>;

const MARGIN = { x: 24, y: 56 };

/** A figure is drawn larger than life once it would be fewer pixels across than this. */
const LEAST_FIGURE_PIXELS = 16;
const SHOULDERS_METRES = 0.56;

function Figure({ figure }: Pick<Actor, "figure">): ReactElement {
  if (figure === "ball") return <ellipse rx={0.12} ry={0.12} />;
  if (figure === "cat") return <path d="M-.09-.24h.18v.3l.03.2l-.12-.07l-.12.07l.03-.2z" />;
  if (figure === "dog") return <path d="M-.13-.35h.26v.5l-.13.3l-.13-.3z" />;
  return (
    <>
      <g className="plan-upright">
        <ellipse rx={SHOULDERS_METRES / 2} ry={0.19} />
        <circle cy={0.05} r={0.13} />
      </g>
      <g className="plan-lying">
        <rect x={-0.23} y={-0.55} width={0.46} height={1.35} rx={0.2} />
        <circle cy={-0.68} r={0.14} />
      </g>
    </>
  );
}

const FloorImage = memo(function FloorImage({
  box: { centre, width, depth },
  canvas,
}: FloorPicture): ReactElement {
  return (
    <image
      href={canvas.toDataURL()}
      x={centre.x - width / 2}
      y={centre.y - depth / 2}
      width={width}
      height={depth}
      preserveAspectRatio="none"
    />
  );
});

/** The stage's picture on the 2D plan. It moves people, pins and sensors' light without React. */
export function PlanPlayback({
  site,
  actors,
  playhead,
  patches,
  stains,
  floorPictures,
  pins,
}: Props): ReactElement {
  const svg = useRef<SVGSVGElement>(null);
  const [lights, figures] = [useRef<SVGGElement>(null), useRef<SVGGElement>(null)];
  const grip = useRef<Point>(undefined);
  const { width, scale, transform, toPixels, pan, frame } = useViewport(svg, boundsOf(site), MARGIN);

  useEffect(() => {
    const enlargement = Math.max(1, LEAST_FIGURE_PIXELS / (SHOULDERS_METRES * scale));
    function show(): void {
      const { atMs } = playhead.getState();
      const heads = new Map<string, Point>();
      actors.forEach((actor, index) => {
        const { rest, pose, isAway, ...standing } = actor.appearanceAt(atMs);
        const { at, facing } = rest ?? standing;
        const isLying = !!rest?.lying || isOnTheFloor(pose);
        const figure = figures.current?.children[index];
        figure?.setAttribute(
          "transform",
          `translate(${at.x} ${at.y}) rotate(${-facingOf(facing)}) scale(${isLying ? 1 : enlargement})`,
        );
        figure?.setAttribute("visibility", isAway ? "hidden" : "visible");
        figure?.toggleAttribute("data-lying", isLying);
        (figure as SVGElement | undefined)?.style.setProperty("fill", stains?.(actor.id, atMs) ?? null);
        if (!isAway) heads.set(actor.id, { x: at.x, y: at.y - 0.35 * enlargement });
      });
      // A pin can ask for this between a render that removes a patch and the effect that follows it.
      patches.forEach((patch, index) => {
        lights.current?.children[index]?.setAttribute("opacity", String(patch.strengthAt(atMs)));
      });
      pins.place(width, (anchor) => {
        const point = typeof anchor === "string" ? heads.get(anchor) : { x: anchor.x, y: anchor.z };
        return point && [toPixels(point).x, toPixels(point).y, scale];
      });
    }
    show();
    pins.onChange(show);
    const unsubscribe = playhead.subscribe(show);
    return () => {
      unsubscribe();
      pins.onChange(() => undefined);
    };
  });

  return (
    <svg
      ref={svg}
      className="plan plan-playback"
      role="img"
      aria-label={`${site.name} from above`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: event.clientX / scale, y: event.clientY / scale };
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!grip.current) return;
        const now = { x: clientX / scale, y: clientY / scale };
        pan(between(now, grip.current));
        grip.current = now;
      }}
      onLostPointerCapture={() => {
        grip.current = undefined;
      }}
      onDoubleClick={() => frame(boundsOf(site))}
    >
      <g transform={transform}>
        <PlanDrawing site={site} />
        {floorPictures.map((picture, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a picture is known only by its place in the list
          <FloorImage key={index} {...picture} />
        ))}
        <g ref={lights} className="plan-coverage">
          {patches.map(({ outline, colour }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: as above
            <polygon key={index} points={svgPoints(outline)} fill={colour} />
          ))}
        </g>
        <RoomNames site={site} scale={scale} hasAreas={false} />
        <g ref={figures}>
          {actors.map(({ id, figure }) => (
            <g
              key={id}
              className="plan-figure"
              data-figure={OCCUPATIONS.some((each) => each === figure) ? "nurse" : figure}
            >
              <Figure figure={figure} />
            </g>
          ))}
        </g>
      </g>
    </svg>
  );
}
