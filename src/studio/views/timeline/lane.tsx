// The parts of a timeline with lanes.
import { ZoomIn, ZoomOut } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import { clockText, MINUTE_MS } from "../../../engine/calendar";
import type { Period } from "../../../engine/simulation/sensing/motion";
import { IconButton } from "../../controls/button";
import "./timeline.css";
import "./lane.css";

const TICKS = 12;

type LaneProps = {
  name: ReactNode;
  size: "tall" | "short" | "person" | "thin" | "run";
  /** It is left out while presenting. */
  isHiddenWhenPresenting?: boolean;
  children: ReactNode;
};

export function Lane({ name, size, isHiddenWhenPresenting, children }: LaneProps): ReactElement {
  return (
    <div className={isHiddenWhenPresenting ? "lane hidden-when-presenting" : "lane"} data-size={size}>
      <bdi className="truncate">{name}</bdi>
      <div>{children}</div>
    </div>
  );
}

export function Ticks({ fromMs, toMs }: Period): ReactElement {
  return (
    <div className="lane-ticks" aria-hidden>
      {Array.from({ length: TICKS }, (_, tick) => fromMs + (tick * (toMs - fromMs)) / TICKS)
        .map((atMs) => clockText(atMs / MINUTE_MS))
        .map((time, tick) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a tick keeps its place, whatever it says
          <span key={tick}>{time}</span>
        ))}
    </div>
  );
}

type ZoomProps = { zoom: number; levels: number; onChange: (zoom: number) => void };

export const Zoom = memo(function Zoom({ zoom, levels, onChange }: ZoomProps): ReactElement {
  return (
    <span className="timeline-group">
      <IconButton
        label="Show more hours"
        icon={ZoomOut}
        isDisabled={zoom === 0}
        onPress={() => onChange(zoom - 1)}
      />
      <IconButton
        label="Show fewer hours"
        icon={ZoomIn}
        isDisabled={zoom >= levels - 1}
        onPress={() => onChange(zoom + 1)}
      />
    </span>
  );
});
