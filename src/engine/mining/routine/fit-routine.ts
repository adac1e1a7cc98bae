// A routine from a diary. The paper cited in `model/routine.ts` set its slots and curves by hand.

import { clockText } from "../../calendar";
import type { MiningSettings } from "../../model/mining-record";
import type { ModelContent } from "../../model/model";
import { type Behaviour, behaviourIdOf, type Routine, type Trigger } from "../../model/routine";
import type { Timing } from "../../model/task";
import { guessStaging } from "../../site/staging";
import type { Distribution } from "../../stats/distribution";
import { median } from "../../stats/summary";
import { activityOf, lyingAwake, prioritiesOf } from "./activities";
import { homeContent, homeTask, stepsAround } from "./behaviour-steps";
import type { Bout } from "./bouts";
import { calibrate, type Target } from "./calibrate";
import { curveFor, type Sample } from "./curves";
import { type Diary, dailyTotals } from "./diary";
import { partsOfDay } from "./durations";
import { ASSUMED_LONGEST_STAYS } from "./longest-stays";
import { type DiaryNights, nightOf, nightsIn, sleepIn } from "./nights";
import { activitySpansOf, fitRate } from "./rates";
import { clustersOf, dailyParts, type FittedSlot, slotsOf } from "./slots";

export type FittedRoutine = { content: ModelContent & { routine: Routine }; samples: Sample[] };

type Kinds = NonNullable<MiningSettings["routine"]>["kinds"];

/** The least share of an activity's count in the diary that its slots must reproduce. */
const ENOUGH = 0.88;
const MOST_REFITS = 2;

/**
 * Slots are drawn one by one, so where a diary has days of different kinds they collide, and some are lost. An
 * activity that cannot reach its count in slots is fitted again as recurring, unless the user chose its kind.
 */
export function fitRoutine(diary: Diary, { kinds }: { kinds: Kinds }): FittedRoutine {
  for (let refits = 0, chosen = kinds; ; refits++) {
    const { reached, ...fitted } = fitAs(diary, chosen);
    const short = fitted.content.routine.behaviours.filter(
      ({ name, trigger, isSleep }, index) =>
        trigger.kind === "scheduled" &&
        trigger.slots.length > 0 &&
        !isSleep &&
        reached[index] < ENOUGH &&
        !chosen.some(({ activity }) => activity === name),
    );
    if (short.length === 0 || refits === MOST_REFITS) return fitted;
    chosen = [...chosen, ...short.map(({ name }) => ({ activity: name, kind: "recurring" as const }))];
  }
}

function fitAs(diary: Diary, kinds: Kinds): FittedRoutine & { reached: number[] } {
  const sleep = sleepIn(diary);
  const { bouts, isRecordedInPieces, mendedMs, ...nights } = nightsIn(diary, sleep);
  const spans = activitySpansOf(bouts, sleep);
  const activities = [
    ...diary.names.map((name, index) =>
      activityOf(diary, index, bouts, sleep, kinds.find(({ activity }) => activity === name)?.kind),
    ),
    ...lyingAwake(diary, bouts, sleep),
  ];
  const totals = dailyTotals(diary);
  if (sleep !== undefined)
    totals[sleep].ms = (totals[sleep].ms * diary.days.all + mendedMs) / (diary.days.all - nights.unrecorded);
  const isAtNight = ({ host }: Bout) => sleep !== undefined && host === sleep;
  const wakings = bouts.filter((bout) => isAtNight(bout) && !bout.followsWaking).length;
  const priorities = prioritiesOf(activities);
  const ids = activities.map(({ name }) => behaviourIdOf(name));
  const pastimes = [...activities.keys()].filter((index) => activities[index].kind === "spare-time");
  const cooksApart = activities.some(({ place }) => place === "cooker");
  const samples: Sample[] = [];
  const origin = diary.inferred ? "inferred" : "observed";

  const fitted = activities.map((activity, index) => {
    const { name, kind, isSleep, hosts } = activity;
    const atNight = activity.bouts.filter((bout) => isAtNight(bout) && !bout.followsWaking);
    const onceAwake = activity.bouts.filter(({ followsWaking }) => followsWaking).length;
    const byDay = activity.bouts.filter((bout) => !isAtNight(bout));
    const slots = kind === "scheduled" ? slotsFor(byDay, isSleep, diary, nights) : [];
    const rate =
      kind !== "scheduled" && byDay.length > 0
        ? fitRate(byDay, kind === "recurring" ? "awake" : "idle", spans, diary, sleep)
        : undefined;
    const whileAsleep = atNight.length > 0 ? fitRate(atNight, "asleep", spans, diary, sleep) : undefined;
    const parts = partsOfDay(activity.bouts).map((part) => ({ ...part, ms: curveFor(part.values) }));

    const note = (what: string, values: number[], distribution: Distribution, more?: Partial<Sample>) =>
      samples.push({ activity: name, what, values, distribution, ...more });
    for (const { slot, offsets, lengths } of slots) {
      const when = `${clockText(slot.opensMinute)} slot${slot.days === "all" ? "" : `, ${slot.days}`}`;
      if (slot.widthMinutes > 0)
        note(`start (${when})`, offsets, slot.start, { fromMinute: slot.opensMinute, paperFamily: "gamma" });
      if (slot.length?.kind === "until")
        note(`end (${when})`, lengths, slot.length.ms, { fromMinute: slot.opensMinute });
      else if (slot.length) note(`duration (${when})`, lengths, slot.length.ms);
    }
    if (rate)
      note(kind === "recurring" ? "waking time between" : "free time between", rate.gaps, rate.rate.gap, {
        paperFamily: kind === "recurring" ? "exponential" : "lomax",
      });
    if (whileAsleep)
      note("sleep between", whileAsleep.gaps, whileAsleep.rate.gap, { paperFamily: "exponential" });
    for (const { fromHour, values, ms } of rate ? parts : [])
      note(parts.length > 1 ? `duration (from ${clockText(60 * fromHour)})` : "duration", values, ms);

    const ownMs = activity.bouts.map((bout) => bout.ownMs);
    const { caption } = guessStaging(name);
    const duration: Timing = { ms: curveFor(ownMs), origin, count: ownMs.length };
    const main = { ...homeTask(name, activity.place, activity.pose, duration), ...(caption && { caption }) };
    const trigger: Trigger =
      rate && kind !== "scheduled"
        ? { kind, rate: rate.rate }
        : { kind: "scheduled", slots: slots.map(({ slot }) => slot) };
    const isResumed = activities.some((other) => other.kind === "scheduled" && other.hosts.includes(index));
    const behaviour: Behaviour = {
      id: ids[index],
      name,
      trigger,
      ...(whileAsleep && { whileAsleep: whileAsleep.rate }),
      ...(onceAwake > 0 && { onceAwake: Math.min(1, onceAwake / wakings) }),
      priority: priorities[index],
      interrupts: [...new Set([...hosts, ...(kind === "scheduled" ? pastimes : [])])]
        .sort((a, b) => a - b)
        .filter((host) => host !== sleep)
        .map((host) => ids[host]),
      durations: parts.map(({ fromHour, ms }) => ({ fromHour, ms })),
      mainTask: main.id,
      ...(isSleep && { isSleep }),
      ...(kind === "spare-time" && !isResumed && { stopsForSchedule: true }),
      ...(isSleep && isRecordedInPieces && { isRecordedInPieces }),
      ...(index === diary.names.length && { isUnrecorded: true }),
      origin,
    };
    const onceAwakeADay = onceAwake / diary.days.all;
    const target: Target = { rate, whileAsleep, slots, onceAwakeADay, daily: totals[index] };
    const seen = diary.inferred?.get(name);
    const steps = seen ? [...seen, main] : stepsAround(main, cooksApart);
    return { id: ids[index], name, behaviour, target, steps };
  });

  const behaviours = fitted.map(({ behaviour }) => behaviour);
  const targets = fitted.map(({ target }) => target);
  const routine = { behaviours, longestStays: ASSUMED_LONGEST_STAYS };
  const reached = calibrate(routine, targets);
  return { content: { inputs: [], inputTables: [], ...homeContent(fitted), routine }, samples, reached };
}

/** Each night's sleep is the bout that overlaps the usual hours most, unless it is very short. Other sleep is naps. */
function slotsFor(
  bouts: Bout[],
  isSleep: boolean,
  diary: Diary,
  { night: usual, unrecorded }: Pick<DiaryNights, "night" | "unrecorded">,
): FittedSlot[] {
  const longest = new Map<number, { bout: Bout; sharedMs: number }>();
  for (const bout of isSleep ? bouts : []) {
    const { day, sharedMs } = nightOf(usual, bout);
    if (sharedMs > (longest.get(day)?.sharedMs ?? 0)) longest.set(day, { bout, sharedMs });
  }
  const leastMs = median([...longest.values()].map(({ sharedMs }) => sharedMs)) / 3;
  const nights = new Set(
    [...longest.values()].flatMap(({ bout, sharedMs }) => (sharedMs >= leastMs ? bout : [])),
  );
  const others = bouts.filter((bout) => !nights.has(bout));
  const { all, weekdays, weekends } = diary.days;
  const kept = 1 - unrecorded / all;
  const days = { all: kept * all, weekdays: kept * weekdays, weekends: kept * weekends };
  const recorded = { ...diary, days };
  return [
    ...clustersOf([...nights], true).flatMap((part) => slotsOf(part, recorded, { isSleep, isNight: true })),
    ...dailyParts(others, diary).flatMap((part) => slotsOf(part, diary, { isSleep, isNight: false })),
  ].sort((a, b) => a.slot.opensMinute - b.slot.opensMinute);
}
