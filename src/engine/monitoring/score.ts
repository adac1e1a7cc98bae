// Alarms against what really happened. A run, the bench, a suggested layout and the user's own monitor are scored by this alone.
import { DAY_MS, HOUR_MS } from "../calendar";
import type { Happening, IncidentKind } from "../simulation/scenario/incident";
import type { Sensor } from "../site/sensor";
import type { Alarm } from "./monitor";
import type { AlarmKind } from "./spells";

/** The kinds of alarm that would send someone to look at each incident. */
const SIGNS: Record<IncidentKind, AlarmKind[]> = {
  fall: ["still", "stay", "medication"],
  "not-getting-up": ["still", "stay", "medication"],
  "night-wandering": ["restless"],
  "going-out-less": ["indoors"],
  "forgotten-medication": ["medication"],
  "cooker-left-on": ["cooker"],
  "dead-sensor": ["silent", "medication"],
};

/** These upset the rest of her day, so no alarm during one or for a while after it is held against the monitor. */
const UPSETTING: IncidentKind[] = ["fall", "not-getting-up", "night-wandering"];
const AFTERMATH_MS = 12 * HOUR_MS;

/** A run's incidents, the sensors that were fitted, and the time that was watched. */
export type Truth = {
  incidents: readonly Happening[];
  sensors: readonly Pick<Sensor, "id" | "name" | "batteryDays">[];
  startMs: number;
  endMs: number;
};

export type Outcome = Happening & {
  /** `unfinished` could still have been caught when the run ended. */
  result: "caught" | "missed" | "unfinished";
  /** Until the alarm that caught it. */
  delayMs?: number;
  /** Until the first alarm for a fall that was noticed only after the deadline. */
  lateMs?: number;
  /** For how long it was watched. */
  watchedMs: number;
  /** It is no incident of the scenario's, but a sensor's own setting. */
  isFlatBattery?: boolean;
};

/** `caught` is the alarm that caught an incident, and `related` any other that an incident explains. */
export type Verdict = "caught" | "related" | "false";

export type Score = { outcomes: Outcome[]; verdicts: Verdict[] };

type Unjudged = Omit<Outcome, "result">;

/** A sensor can die only if it is fitted and working. One whose battery runs out is dead from then on. */
function thingsToNotice({ incidents, sensors, startMs, endMs }: Truth): Unjudged[] {
  const flatMs = ({ batteryDays = Number.POSITIVE_INFINITY }: Truth["sensors"][number]) =>
    startMs + batteryDays * DAY_MS;
  const real = incidents.filter(
    ({ sensor, fromMs }) => !sensor || sensors.some((each) => each.id === sensor && fromMs < flatMs(each)),
  );
  const flat = sensors
    .filter((sensor) => flatMs(sensor) < endMs)
    .map((sensor) => ({
      kind: "dead-sensor" as const,
      fromMs: Math.ceil(flatMs(sensor)),
      toMs: endMs + 1,
      where: sensor.name,
      sensor: sensor.id,
      isFlatBattery: true,
    }));
  return [...real, ...flat].map((each) => ({ ...each, watchedMs: endMs - each.fromMs }));
}

/** A decline and a dead sensor go on for days, so an alarm that does not say what it is about would fall in one by chance. */
function fits(alarm: Alarm, { kind, sensor }: Happening): boolean {
  const isSign = !alarm.kind || SIGNS[kind].includes(alarm.kind);
  if (kind === "dead-sensor")
    return alarm.sensor ? isSign && alarm.sensor === sensor : alarm.kind === "silent";
  return isSign && (kind !== "going-out-less" || !!alarm.kind);
}

/** Until its first fitting alarm, in time or not. */
export const noticedMs = ({ delayMs, lateMs }: Unjudged): number | undefined => delayMs ?? lateMs;

/** Nearly any monitor notices a fall in the end, so one counts only by a deadline. An outcome can be judged again by another. */
export function judged<Each extends Unjudged>(outcome: Each, fallDeadlineMs: number): Each & Outcome {
  const lastsMs = outcome.toMs - outcome.fromMs;
  const allowedMs = outcome.kind === "fall" ? Math.min(fallDeadlineMs, lastsMs) : lastsMs;
  const ms = noticedMs(outcome);
  if (ms !== undefined && ms <= allowedMs)
    return { ...outcome, result: "caught", delayMs: ms, lateMs: undefined };
  const result = outcome.watchedMs < allowedMs ? "unfinished" : "missed";
  return { ...outcome, result, delayMs: undefined, lateMs: ms };
}

/** `alarms` are in order of time, and `verdicts` go with them. */
export function scoreAlarms(alarms: readonly Alarm[], truth: Truth, fallDeadlineMs: number): Score {
  const verdicts = alarms.map((): Verdict => "false");
  const outcomes = thingsToNotice(truth).map((happening) => {
    const { kind, fromMs, toMs } = happening;
    let first: number | undefined;
    alarms.forEach((alarm, index) => {
      if (alarm.atMs < fromMs || alarm.atMs > toMs + AFTERMATH_MS) return;
      const isFitting = fits(alarm, happening);
      if (isFitting && alarm.atMs <= toMs) first ??= index;
      if (verdicts[index] === "false" && (isFitting || UPSETTING.includes(kind))) verdicts[index] = "related";
    });
    if (first === undefined) return judged(happening, fallDeadlineMs);
    const outcome = judged({ ...happening, delayMs: alarms[first].atMs - fromMs }, fallDeadlineMs);
    if (outcome.result === "caught") verdicts[first] = "caught";
    return outcome;
  });
  return { outcomes, verdicts };
}
