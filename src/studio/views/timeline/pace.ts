import { rowAt } from "../../../engine/simulation/trace/table";
import type { AgentTrack, Trace } from "../../../engine/simulation/trace/trace";

const WALKING_SPEED = 1.25;
const LONGEST_ACT_MS = 2200;
const LONGEST_WAIT_MS = 500;
const LINGER_MS = 3000;

type Pace = { speed: number; untilMs: number };

/** `alongside` is a second run on the same clock, and `momentsMs` are rising times that must not flash past. */
type AlsoShown = { alongside?: Trace; momentsMs?: ArrayLike<number> };

/** How fast to play at this instant, and until when that holds. */
function paceAt(trace: Trace, { id, steps }: AgentTrack, atMs: number): Pace {
  if (atMs < trace.startMs) return { speed: Number.POSITIVE_INFINITY, untilMs: trace.startMs };
  const step = rowAt(steps.actMs, atMs);
  const acting = step >= 0 && atMs < steps.endMs[step];
  const fromMs = step < 0 ? trace.startMs : (acting ? steps.actMs : steps.endMs)[step];
  let untilMs = Math.min(trace.endMs, acting ? steps.endMs[step] : (steps.actMs[step + 1] ?? trace.endMs));
  let speed = Math.max(1, (untilMs - fromMs) / (acting ? LONGEST_ACT_MS : LONGEST_WAIT_MS));
  for (const { id: body, walks } of trace.bodies) {
    // Others' walks do not slow playback, since on a busy ward somebody is always walking.
    if (body !== id && trace.agents.some((other) => other.id === body)) continue;
    const walk = rowAt(walks.startMs, atMs);
    const moving = walk >= 0 && atMs < walks.endMs[walk];
    if (moving) speed = WALKING_SPEED;
    untilMs = Math.min(untilMs, moving ? walks.endMs[walk] : (walks.startMs[walk + 1] ?? untilMs));
  }
  return { speed, untilMs };
}

function paceAmong(momentsMs: ArrayLike<number>, atMs: number): Pace {
  const last = rowAt(momentsMs, atMs);
  return last >= 0 && atMs < momentsMs[last] + LINGER_MS
    ? { speed: 1, untilMs: momentsMs[last] + LINGER_MS }
    : { speed: Number.POSITIVE_INFINITY, untilMs: momentsMs[last + 1] ?? Number.POSITIVE_INFINITY };
}

/** Where the playhead is after `realMs` at automatic speed: walks look natural, and long tasks are hurried through. */
export function advanceAutomatically(
  trace: Trace,
  agent: AgentTrack,
  fromMs: number,
  realMs: number,
  { alongside, momentsMs = [] }: AlsoShown = {},
): number {
  let atMs = fromMs;
  for (let leftMs = realMs; atMs < trace.endMs; ) {
    const own = paceAt(trace, agent, atMs);
    const other = alongside && atMs < alongside.endMs ? paceAt(alongside, alongside.agents[0], atMs) : own;
    const moment = paceAmong(momentsMs, atMs);
    const speed = Math.min(own.speed, other.speed, moment.speed);
    const untilMs = Math.min(own.untilMs, other.untilMs, moment.untilMs);
    if (atMs + leftMs * speed < untilMs) return atMs + leftMs * speed;
    leftMs -= (untilMs - atMs) / speed;
    atMs = untilMs;
  }
  return trace.endMs;
}
