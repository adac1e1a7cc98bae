import { useEffect } from "react";
import { useStore } from "zustand";
import type { AgentTrack, Trace } from "../../../engine/simulation/trace/trace";
import { advanceAutomatically } from "./pace";
import type { Playhead } from "./playhead";

/** A stalled or hidden page carries on from where it was, instead of leaping ahead. */
const LONGEST_FRAME_MS = 250;
const LONGEST_FILMED_FRAME_MS = 40;

/** Moves the playhead in every frame while it is playing, and stops it at the end of the trace. */
export function usePlayback(
  playhead: Playhead,
  trace: Trace,
  agent: AgentTrack,
  alertsMs?: ArrayLike<number>,
): void {
  const playing = useStore(playhead, (state) => state.playing);
  useEffect(() => {
    if (!playing) return;
    const momentsMs = Float64Array.from([
      ...Array.from(alertsMs ?? []),
      ...trace.incidents.map(({ fromMs }) => fromMs),
    ]).sort();
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const { atMs, speed, playedSeconds, playing, isFilmed, isHeld, alongside } = playhead.getState();
      const realMs = Math.min(isFilmed ? LONGEST_FILMED_FRAME_MS : LONGEST_FRAME_MS, now - (before ?? now));
      before = now;
      if (!playing) return;
      if (!isHeld) {
        const nextMs =
          speed === "auto"
            ? advanceAutomatically(trace, agent, atMs, realMs, { alongside, momentsMs })
            : Math.min(trace.endMs, atMs + realMs * speed);
        playhead.setState({
          atMs: nextMs,
          playedSeconds: playedSeconds + realMs / 1000,
          playing: nextMs < trace.endMs,
        });
      }
      // This must follow the stage's own request for a frame, or the stage would draw only every other one.
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, playhead, trace, agent, alertsMs]);
}
