// What the transport's buttons and the presenter's keys do to the playhead.
import { rowAt } from "../../../engine/simulation/trace/table";
import type { AgentTrack, Trace } from "../../../engine/simulation/trace/trace";
import type { Playhead } from "./playhead";

/** Once the run has ended, it starts from `againFromMs`. */
export function togglePlaying(playhead: Playhead, trace: Trace, againFromMs = trace.startMs): void {
  const { atMs, playing } = playhead.getState();
  playhead.setState({ playing: !playing, atMs: !playing && atMs >= trace.endMs ? againFromMs : atMs });
}

export function stepBy(playhead: Playhead, trace: Trace, { steps }: AgentTrack, by: number): void {
  const { atMs } = playhead.getState();
  const begun = rowAt(steps.actMs, atMs);
  const step = by < 0 && atMs >= steps.endMs[begun] ? begun : begun + by;
  playhead.setState({
    playing: false,
    atMs: step < 0 ? trace.startMs : Math.min(steps.actMs[step] ?? trace.endMs, trace.endMs),
  });
}

/** The first of the rising times that is after `atMs`. */
export function nextOf(timesMs: ArrayLike<number>, atMs: number): number | undefined {
  return timesMs[rowAt(timesMs, atMs) + 1];
}
