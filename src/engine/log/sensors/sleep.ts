// Sleep is time on the bed's mat. On nights when that says nothing, it is stillness after she was last seen in the bedroom.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { indexOfLargest } from "../../stats/summary";
import { LONGEST_SILENCE_MS } from "./sensor-log";
import { BY_HAND, type Has, SEEING, type Sign, shownUntil } from "./signs";
import { inOrder, joined, lasting, lengthOf, outside, type Span, sharedMs } from "./spans";
import type { Stay } from "./stays";

const SHORTEST_MS = 15 * MINUTE_MS;
/** A mat goes off as she turns over. */
const TURNING_MS = 2 * MINUTE_MS;
/** Undressing and dressing have no pause as long as this. */
const PAUSE_MS = 5 * MINUTE_MS;
const SHORTEST_NAP_MS = { seen: 30 * MINUTE_MS, unseen: HOUR_MS };
const STEP_MS = HOUR_MS / 2;
const STEPS = DAY_MS / STEP_MS;
/** How far from the usual night an end of sleep may be, if nothing in the bedroom bears it out. */
const LEEWAY_MS = 2 * HOUR_MS;

/** From so long after midnight. */
export type Night = { fromMs: number; ms: number };

const SMALL_HOURS: Night = { fromMs: HOUR_MS, ms: 4 * HOUR_MS };
const LONGEST_UNSEEN_MS = 13 * HOUR_MS;

/** From her first long pause to the end of her last, with nothing firing outside the bedroom. */
export type Stillness = Span & { startsThere: boolean; endsThere: boolean };

export function onTheMat(signs: readonly Sign[]): Span[] {
  const held = signs.filter(({ kind }) => kind === "bed");
  return lasting(joined(lasting(held, TURNING_MS / 2), TURNING_MS), SHORTEST_MS);
}

/**
 * Whoever is on the mat while something is worked by hand in another room is a pet, or somebody else. By day it is
 * enough that other rooms are busy.
 */
export function whileAllIsQuiet(
  mat: readonly Span[],
  signs: readonly Sign[],
  stays: readonly Stay[],
  night: Night,
): Span[] {
  const elsewhere = signs.filter(({ room, kind }) => room && room !== "bedroom" && kind !== "bed");
  const busy = lasting(
    joined(
      elsewhere.map((sign) => ({ ...sign, endMs: shownUntil(sign) })),
      2 * SHORTEST_MS,
    ),
    2 * PAUSE_MS,
  );
  const nights = joined(mat.map((span) => nightAround(night, span)));
  const up = stays.filter(
    ({ room, signs: own }) => room !== "bedroom" && own.some(({ kind }) => BY_HAND.includes(kind)),
  );
  return lasting(outside(mat, joined(inOrder([...outside(busy, nights), ...up]), SHORTEST_MS)), SHORTEST_MS);
}

export function stillnessIn(signs: readonly Sign[]): Stillness[] {
  const found: Stillness[] = [];
  const isThere = ({ room, kind }: Sign) => room === "bedroom" || kind === "bed";
  let open: Stillness | undefined;
  let untilMs = Number.NEGATIVE_INFINITY;
  signs.forEach((sign, index) => {
    const before = signs[index - 1];
    if (sign.startMs - untilMs > LONGEST_SILENCE_MS) open = undefined;
    else if (sign.startMs - untilMs >= PAUSE_MS) {
      if (!open) {
        open = { startMs: untilMs, endMs: untilMs, startsThere: isThere(before), endsThere: false };
        found.push(open);
      }
      Object.assign(open, { endMs: sign.startMs, endsThere: isThere(sign) });
    }
    // Once she is in the bedroom, a sensor that is in no known room may well be there too.
    if (!isThere(sign) && (sign.room !== undefined || !open?.startsThere)) open = undefined;
    untilMs = Math.max(untilMs, isThere(sign) ? sign.startMs : shownUntil(sign));
  });
  return lasting(found, SHORTEST_MS);
}

/** The part of the day round the time when she is most often asleep. It is found, since a log's clock may be another zone's. */
export function usualNight(mat: readonly Span[], still: readonly Stillness[]): Night {
  const long = lasting(still, HOUR_MS);
  const inBedroom = [...mat, ...long.filter(({ startsThere, endsThere }) => startsThere && endsThere)];
  // With nothing in the bedroom to say otherwise, only the clock tells a night from a day out.
  const inSmallHours = long.filter((span) => sharedMs(span, nightAround(SMALL_HOURS, span)) > HOUR_MS);
  const spans = inBedroom.length >= Math.max(1, inSmallHours.length / 3) ? inBedroom : inSmallHours;
  if (spans.length === 0) return SMALL_HOURS;
  const counts = Array.from({ length: STEPS }, () => 0);
  for (const { startMs, endMs } of spans)
    for (let step = Math.ceil(startMs / STEP_MS); step * STEP_MS < endMs; step++) counts[step % STEPS]++;
  const at = (step: number) => counts[(step + STEPS) % STEPS];
  const deepest = indexOfLargest(counts.map((_, step) => at(step - 3) + at(step) + at(step + 3)));
  let [first, last] = [deepest, deepest];
  while (last - first < STEPS / 2 && Math.max(at(first - 1), at(last + 1)) > 0.4 * at(deepest)) {
    if (at(first - 1) > at(last + 1)) first--;
    else last++;
  }
  return { fromMs: (first - 0.5) * STEP_MS, ms: (last - first + 1) * STEP_MS };
}

/** The usual hours of the night that is nearest to a span. */
export function nightAround({ fromMs, ms }: Night, { startMs, endMs }: Span): Span {
  const opensMs = Math.round(((startMs + endMs) / 2 - fromMs - ms / 2) / DAY_MS) * DAY_MS + fromMs;
  return { startMs: opensMs, endMs: opensMs + ms };
}

export function sleepFrom(mat: readonly Span[], still: readonly Stillness[], night: Night, has: Has): Span[] {
  const hasSleep = (span: Span) => sharedMs(span, nightAround(night, span)) > 0;
  const onMat = new Map<number, number>();
  for (const span of mat) {
    const usual = nightAround(night, span);
    onMat.set(usual.startMs, (onMat.get(usual.startMs) ?? 0) + sharedMs(span, usual));
  }
  const isWatched = has(["movement"], "bedroom");
  const inferred = still.flatMap((span): Span | Span[] => {
    const usual = nightAround(night, span);
    const { startsThere, endsThere } = span;
    if (!hasSleep(span)) {
      const isNap =
        startsThere && endsThere && lengthOf(span) >= SHORTEST_NAP_MS[isWatched ? "seen" : "unseen"];
      return isNap && mat.length === 0 ? span : [];
    }
    // The mat has missed a part of the night only if she was still for hours beside it.
    if (
      (onMat.get(usual.startMs) ?? 0) > night.ms / 2 &&
      !(startsThere && endsThere && lengthOf(span) > 2 * HOUR_MS)
    )
      return [];
    // A sensor that sees the bedroom would have seen her there, so the recording had stopped.
    if (!startsThere && !endsThere && (isWatched || (has(SEEING, "bedroom") && lengthOf(span) < 2 * HOUR_MS)))
      return [];
    const isEarly = !startsThere && span.startMs < usual.startMs - LEEWAY_MS;
    const isLate = !endsThere && span.endMs > usual.endMs + LEEWAY_MS;
    const isUnlikely = lengthOf(span) > Math.min(LONGEST_UNSEEN_MS, 2 * sharedMs(span, usual));
    if ((isEarly && isLate) || (!startsThere && !endsThere && isUnlikely)) return [];
    return { startMs: isEarly ? usual.startMs : span.startMs, endMs: isLate ? usual.endMs : span.endMs };
  });
  return lasting(joined(inOrder([...mat, ...inferred])), SHORTEST_MS);
}
