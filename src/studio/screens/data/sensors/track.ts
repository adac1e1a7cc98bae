import type { CSSProperties } from "react";
import type { Span } from "../../../../engine/log/sensors/spans";

/** Where a span lies along a track that shows another. */
export function placed(span: Span, track: Span): CSSProperties {
  const share = (ms: number) =>
    Math.min(1, Math.max(0, (ms - track.startMs) / (track.endMs - track.startMs)));
  return {
    left: `${100 * share(span.startMs)}%`,
    width: `${100 * (share(span.endMs) - share(span.startMs))}%`,
  };
}

/** The time under the pointer. */
export function timeAt(event: { clientX: number; currentTarget: Element }, track: Span): number {
  const { left, width } = event.currentTarget.getBoundingClientRect();
  return track.startMs + ((event.clientX - left) / width) * (track.endMs - track.startMs);
}
