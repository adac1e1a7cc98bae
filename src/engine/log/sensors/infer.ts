// Activities from sensors alone, by rules that can be told in a sentence each. Nothing is learnt from labels.
import { HOUR_MS, MINUTE_MS } from "../../calendar";
import type { Activity, Bout } from "../sensing";
import { outingsIn } from "./outings";
import { mainSeatOf, type PlacedSensor } from "./placed";
import type { SensorLog } from "./sensor-log";
import { hasIn, type Sign } from "./signs";
import { nightAround, onTheMat, sleepFrom, stillnessIn, usualNight, whileAllIsQuiet } from "./sleep";
import { inOrder, joined, lasting, lengthOf, outside, type Span, sharedMs } from "./spans";
import { staysIn } from "./stays";
import { wakingActivities } from "./waking";

/** What is left of an activity beside a likelier one has to be this long. */
const LEAST_MS: Partial<Record<Activity, number>> = {
  Sleep: 10 * MINUTE_MS,
  Meal: 2 * MINUTE_MS,
  Sitting: MINUTE_MS,
  "Sitting elsewhere": 5 * MINUTE_MS,
};
const SLIVER_MS = 25_000;

/** Nobody who is awake keeps still for so long before a sensor that sees the room, whatever a mat says. */
const LONGEST_STILL_MS = 3 * HOUR_MS;

const unheard = (signs: readonly Sign[]): Span[] =>
  lasting(
    signs.slice(1).map((sign, index) => ({ startMs: signs[index].startMs, endMs: sign.startMs })),
    LONGEST_STILL_MS,
  );

const toTheSecond = (ms: number) => 1000 * Math.round(ms / 1000);

/** In order of start. They do not overlap, except that something brief may lie within a meal. */
export function inferActivities(
  log: SensorLog,
  sensors: readonly PlacedSensor[],
  signs: readonly Sign[],
): Bout[] {
  if (sensors.every(({ room }) => !room)) return [];
  const has = hasIn(sensors);
  const [held, still] = [onTheMat(signs), stillnessIn(signs)];
  const night = usualNight(held, still);
  const stays = staysIn(signs, has);
  const mat = whileAllIsQuiet(held, signs, stays, night);
  const isUsualNight = (span: Span) =>
    sharedMs(span, nightAround(night, span)) > Math.min(3 * HOUR_MS, lengthOf(span) / 2);
  const outings = outingsIn(signs, has, isUsualNight);
  const mainSeat = mainSeatOf(sensors);
  const layers: [Activity, Span[]][] = [
    ["Sleep", outside(sleepFrom(mat, still, night, has), outside(outings, mat))],
    ...wakingActivities(signs, stays, has, mainSeat ? sensors.indexOf(mainSeat) : -1),
  ];

  // If a mat shows that somebody is in, another has gone out.
  const out = lasting(outside(outings, mat), MINUTE_MS);
  const bouts: Bout[][] = [out.map((span) => ({ activity: "Out", ...span }))];
  let taken = joined(inOrder([...log.gaps, ...out]));
  let away = taken;
  for (const [activity, spans] of layers) {
    const own = lasting(outside(spans, activity === "Meal" ? away : taken), LEAST_MS[activity] ?? SLIVER_MS);
    bouts.push(own.map(({ startMs, endMs }) => ({ activity, startMs, endMs })));
    taken = joined(inOrder([...taken, ...own]));
    if (activity !== "Sleep") continue;
    if (has(["movement"], "living-room")) taken = joined(inOrder([...taken, ...unheard(signs)]));
    away = taken;
  }
  return inOrder(
    bouts.flat().map(({ activity, startMs, endMs }) => ({
      activity,
      startMs: toTheSecond(startMs),
      endMs: toTheSecond(endMs),
    })),
  );
}
