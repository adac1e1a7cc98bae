import { X } from "lucide-react";
import { memo, type ReactElement } from "react";
import { groupBy } from "../../../engine/maps";
import type { Period } from "../../../engine/simulation/sensing/motion";
import type { MissedStandard } from "../../../engine/simulation/trace/misses";
import type { Bar } from "./bars";

export const MISS_COLOUR = "var(--danger)";

/** For a strip so long that a miss can only be a tick. */
export function missBars(misses: MissedStandard[]): Bar[] {
  return misses.map(({ atMs }) => ({ fromMs: atMs, toMs: atMs + 1, colour: MISS_COLOUR }));
}

/** A cross wherever standards were missed in a stretch of the run. */
export const MissMarks = memo(function MissMarks({
  misses,
  fromMs,
  toMs,
}: Period & { misses: MissedStandard[] }): ReactElement[] {
  const within = misses.filter(({ atMs }) => atMs >= fromMs && atMs < toMs);
  return [...groupBy(within, ({ atMs }) => atMs)].map(([atMs, together]) => (
    <span
      key={atMs}
      role="img"
      aria-label={`Missed: ${together.map(({ name }) => name).join("; ")}`}
      className="timeline-miss"
      style={{ left: `${(100 * (atMs - fromMs)) / (toMs - fromMs)}%` }}
    >
      <X size={10} strokeWidth={4} aria-hidden />
    </span>
  ));
});
