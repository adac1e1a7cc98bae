// A routine from a diary. The elder paper set its slots and curves by hand.
import type { MiningSettings } from "../../model/mining-record";
import type { ModelContent } from "../../model/model";
import { clockText, MINUTE_MS } from "../../model/routine/calendar";
import { type Behaviour, behaviourIdOf, type Routine, type Trigger } from "../../model/routine/routine";
import { guessStaging } from "../../site/staging";
import { mean } from "../../stats/distribution";
import { average, indexOfLargest, sum } from "../../stats/summary";
import { type Activity, activityOf, prioritiesOf } from "./activities";
import { homeContent, homeTask, stepsAround } from "./behaviour-steps";
import { boutsOf, sleepIn, wholeNights } from "./bouts";
import { calibrate, type Target } from "./calibrate";
import { curveFor, type Sample } from "./curves";
import type { Diary } from "./diary";
import { partsOfDay } from "./durations";
import { ASSUMED_LONGEST_STAYS } from "./longest-stays";
import { fitRate, momentsOf } from "./rates";
import { type FittedSlot, onceADay, slotsOf } from "./slots";

export type FittedRoutine = { content: ModelContent & { routine: Routine }; samples: Sample[] };

export function fitRoutine(diary: Diary, { kinds }: NonNullable<MiningSettings["routine"]>): FittedRoutine {
  const sleep = sleepIn(diary);
  const { entries, pieces } = wholeNights(diary, sleep);
  const bouts = boutsOf(entries);
  const moments = momentsOf(bouts, sleep);
  const activities = diary.names.map((name, index) =>
    activityOf(diary, index, bouts, sleep, kinds.find(({ activity }) => activity === name)?.kind),
  );
  const priorities = prioritiesOf(activities);
  const ids = diary.names.map(behaviourIdOf);
  const pastimes = [...activities.keys()].filter((index) => activities[index].kind === "spare-time");
  const cooksApart = activities.some(({ place }) => place === "cooker");
  const samples: Sample[] = [];

  const fitted = activities.map((activity, index) => {
    const { name, kind, isSleep, hosts } = activity;
    const atNight = activity.bouts.filter(({ host }) => sleep !== undefined && host === sleep);
    const byDay = activity.bouts.filter((bout) => !atNight.includes(bout));
    const slots = kind === "scheduled" && byDay.length > 0 ? slotsFor(activity, diary) : [];
    const rate =
      kind !== "scheduled" && byDay.length > 0
        ? fitRate(byDay, kind === "recurring" ? "awake" : "idle", moments, diary, sleep)
        : undefined;
    const whileAsleep = atNight.length > 0 ? fitRate(atNight, "asleep", moments, diary, sleep) : undefined;
    const parts = partsOfDay(activity.bouts).map((part) => ({ ...part, ms: curveFor(part.values) }));

    const note = (
      what: string,
      values: number[],
      distribution: Sample["distribution"],
      more: Partial<Sample> = {},
    ) => samples.push({ behaviour: index, what, values, distribution, ...more });
    for (const { slot, offsets, lengths } of slots) {
      const when = `${clockText(slot.opensMinute)} slot${slot.days === "all" ? "" : `, ${slot.days}`}`;
      if (slot.widthMinutes > 0)
        note(`start (${when})`, offsets, slot.start, { fromMinute: slot.opensMinute, papers: "gamma" });
      if (slot.length?.kind === "until")
        note(`end (${when})`, lengths, slot.length.ms, { fromMinute: slot.opensMinute });
      else if (slot.length) note(`duration (${when})`, lengths, slot.length.ms);
    }
    if (rate)
      note(kind === "recurring" ? "waking time between" : "free time between", rate.gaps, rate.rate.gap, {
        papers: kind === "recurring" ? "exponential" : "lomax",
      });
    if (whileAsleep) note("sleep between", whileAsleep.gaps, whileAsleep.rate.gap, { papers: "exponential" });
    for (const { fromHour, values, ms } of rate ? parts : [])
      note(parts.length > 1 ? `duration (from ${clockText(60 * fromHour)})` : "duration", values, ms);

    const ownMs = activity.bouts.map((bout) => bout.ownMs);
    const { caption } = guessStaging(name);
    const main = {
      ...homeTask(name, activity.place, activity.pose, {
        ms: curveFor(ownMs),
        origin: "observed",
        count: ownMs.length,
      }),
      ...(caption && { caption }),
    };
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
      priority: priorities[index],
      interrupts: [...new Set([...hosts, ...(kind === "scheduled" ? pastimes : [])])]
        .sort((a, b) => a - b)
        .filter((host) => host !== sleep)
        .map((host) => ids[host]),
      durations: parts.map(({ fromHour, ms }) => ({ fromHour, ms })),
      mainTask: main.id,
      ...(isSleep && { isSleep }),
      ...(kind === "spare-time" && !isResumed && { stopsForSchedule: true }),
      ...(isSleep && pieces > 0.1 * ownMs.length && { isRecordedInPieces: true }),
      origin: "observed",
    };
    const target: Target = { rate, whileAsleep, slots, meanMs: average(ownMs) };
    return { id: ids[index], name, behaviour, target, steps: stepsAround(main, cooksApart) };
  });

  const routine = {
    behaviours: fitted.map(({ behaviour }) => behaviour),
    longestStays: ASSUMED_LONGEST_STAYS,
  };
  calibrate(
    routine,
    fitted.map(({ target }) => target),
  );
  return { content: { inputs: [], inputTables: [], ...homeContent(fitted), routine }, samples };
}

/** Of sleep, the gathering with most of it is the night. Any other that falls within the night is only a late bedtime. */
function slotsFor({ gatherings, isSleep }: Activity, diary: Diary): FittedSlot[] {
  const parts = isSleep ? gatherings : gatherings.flatMap(onceADay);
  const night = isSleep ? indexOfLargest(parts.map(({ bouts }) => sum(bouts.map(({ ownMs }) => ownMs)))) : -1;
  const slots = parts.map((part, i) => slotsOf(part, diary, { isSleep, isNight: i === night }));
  const inOrder = (some: FittedSlot[]) => some.sort((a, b) => a.slot.opensMinute - b.slot.opensMinute);
  if (night < 0) return inOrder(slots.flat());
  const { opensMinute, start, length } = slots[night][0].slot;
  const wakesAfter =
    ((length?.kind === "until" ? 0 : mean(start)) + (length ? mean(length.ms) : 0)) / MINUTE_MS;
  const isNap = ({ slot }: FittedSlot) =>
    (slot.opensMinute + mean(slot.start) / MINUTE_MS - opensMinute + 1440) % 1440 > wakesAfter;
  return inOrder(slots.flatMap((some, i) => (i === night ? some : some.filter(isNap))));
}
