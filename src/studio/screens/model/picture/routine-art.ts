// The routine as its screen shows it: when each behaviour arises, and a sample week.
import type { SampleWeek } from "../../../../engine/analysis/days/sample-week";
import { DAY_MS, dayOf, MINUTE_MS, weekdayOf } from "../../../../engine/calendar";
import { usualTimes } from "../../../../engine/model/edit/slots";
import { formerSlots } from "../../../../engine/model/reading/compare-routines";
import type { Timekeeping } from "../../../../engine/model/reading/timekeeping";
import {
  type Behaviour,
  type Routine,
  type Slot,
  slotsIn,
  TRIGGER_KINDS,
} from "../../../../engine/model/routine";
import { behaviourColour } from "../../../views/days/colours";
import { frequencyText, KIND_NAMES, WEEKDAYS } from "../../../views/days/words";
import { badge, type ChangeMark, keyOfChanges } from "../../../views/figures/change-marks";
import { type Art, COLUMN, type KeyEntry, widthOf } from "../../../views/figures/sheet";
import { element, INK, tint } from "../../../views/figures/svg-element";

const TRACK = { left: 250, width: Math.floor(COLUMN.double) - 250 - 20 };
const NAME = { left: 16, width: 150 };
const ROW = { tallest: 30, lowest: 17, together: 640 };
const DAY_HEIGHT = 18;
const DAY_MINUTES = 1440;
const FORMER = { rx: 3, fill: "none", stroke: INK.soft, "stroke-width": 1.2, "stroke-dasharray": "1.2 2.4" };

type Shown = {
  week: SampleWeek;
  /** By the ids of behaviours. */
  marks: ReadonlyMap<string, ChangeMark>;
  /** What it is being compared with. */
  earlier?: Routine;
};

const xOf = (minute: number) => TRACK.left + (TRACK.width * minute) / DAY_MINUTES;
const text = (x: number, y: number, words: string, look: object = {}) =>
  element("text", { x, y, ...look }, words);

/** A bar between two minutes, as far as it lies within the day. */
function bar(from: number, to: number, look: object, least = 0): Element[] {
  if (to < 0 || from >= DAY_MINUTES) return [];
  const [left, right] = [xOf(Math.max(0, from)), xOf(Math.min(DAY_MINUTES, to))];
  return [element("rect", { x: left.toFixed(1), width: Math.max(least, right - left).toFixed(1), ...look })];
}

function windowLook(colour: string, isSometimes: boolean): object {
  const outline = {
    rx: 3,
    stroke: colour,
    "stroke-width": 1.5,
    "stroke-dasharray": isSometimes ? "4 2" : "none",
  };
  return { ...outline, fill: tint(colour, isSometimes ? 0.14 : 0.4) };
}

function laneOf({ days }: Slot, top: number, rowHeight: number): { y: number; height: number } {
  return {
    y: top + (days === "all" ? 4 : days === "weekdays" ? 2.5 : rowHeight / 2 + 1.5),
    height: days === "all" ? rowHeight - 8 : rowHeight / 2 - 4,
  };
}

/** What runs past midnight comes round again. */
const openingsOf = ({ opensMinute }: Slot) => [opensMinute, opensMinute - DAY_MINUTES];

function windowElements(slot: Slot, top: number, rowHeight: number, look: object): Element[] {
  const lane = laneOf(slot, top, rowHeight);
  return openingsOf(slot).flatMap((opens) => bar(opens, opens + slot.widthMinutes, { ...lane, ...look }, 5));
}

function slotElements(behaviour: Behaviour, slot: Slot, top: number, rowHeight: number): Element[] {
  const colour = behaviourColour(behaviour);
  const { y, height } = laneOf(slot, top, rowHeight);
  const usual = usualTimes(behaviour, slot);
  const line = { y: y + height / 2 - 1.5, height: 3, fill: colour };
  return [
    ...openingsOf(slot).flatMap((opens) => bar(opens + usual.start, opens + usual.end, line)),
    ...windowElements(slot, top, rowHeight, windowLook(colour, slot.probability < 1)),
  ];
}

function startElements(strips: number[][], colour: string, top: number, rowHeight: number): Element[] {
  const [highest, room] = [Math.max(...strips.flat()), rowHeight / strips.length];
  return strips.flatMap((starts, strip) =>
    starts.flatMap((count, hour) => {
      const height = ((room - 2) * count) / highest;
      const look = { y: top + room * (strip + 1) - height, height, fill: tint(colour, 0.65) };
      return count > 0 ? bar(60 * hour + 2, 60 * hour + 58, look) : [];
    }),
  );
}

/** A slot says when a behaviour starts, unless it is held back. */
function startsShown({ id, trigger }: Behaviour, times: Timekeeping): number[][] {
  const { starts = [], held = [] } = times.behaviours.get(id) ?? {};
  return trigger.kind !== "scheduled" || held.length > 0 ? starts : [];
}

function trackOf(behaviour: Behaviour, { week, earlier }: Shown, top: number, height: number): Element[] {
  const { trigger, whileAsleep, onceAwake } = behaviour;
  const isOnlyAtNight =
    trigger.kind === "scheduled" && trigger.slots.length === 0 && (whileAsleep || onceAwake);
  return [
    ...startElements(startsShown(behaviour, week.times), behaviourColour(behaviour), top, height),
    ...slotsIn(behaviour).flatMap((slot) => slotElements(behaviour, slot, top, height)),
    ...formerSlots(earlier, behaviour).flatMap((slot) => windowElements(slot, top, height, FORMER)),
    ...(isOnlyAtNight
      ? [text(TRACK.left + 6, top + height / 2 + 4, "Only as a break in sleep", { fill: INK.soft })]
      : []),
  ];
}

function shortened(name: string, widest: number): string {
  const letters = [...name];
  while (letters.length > 1 && widthOf(letters.join("")) > widest) letters.splice(-2, 2, "…");
  return letters.join("");
}

function keyOf({ behaviours }: Routine, { week, earlier }: Shown): KeyEntry[] {
  const slots = behaviours.flatMap(slotsIn);
  const box = (look: object) => element("rect", { width: 26, height: 13, ...look });
  const steps = element("path", { d: "M2 14V9h7v5M10 14V1h7v13M18 14V6h7v8", fill: tint(INK.soft, 0.65) });
  const entries: [isUsed: boolean, says: string, sign: Element][] = [
    [
      slots.some(({ probability }) => probability === 1),
      "Due between these times",
      box(windowLook(INK.soft, false)),
    ],
    [slots.some(({ probability }) => probability < 1), "On some days only", box(windowLook(INK.soft, true))],
    [slots.length > 0, "Its usual length", box({ y: 5, height: 3, fill: INK.soft })],
    [
      behaviours.some((each) => startsShown(each, week.times).length > 0),
      "Simulated starts in each hour (each row to its own scale)",
      steps,
    ],
    [behaviours.some((each) => formerSlots(earlier, each).length > 0), "Where it was before", box(FORMER)],
  ];
  return entries.flatMap(([isUsed, says, sign]) => (isUsed ? { says, sign: [sign] } : []));
}

export function hasWeekends({ behaviours }: Routine): boolean {
  return behaviours.some(({ trigger }) =>
    trigger.kind === "scheduled"
      ? trigger.slots.some(({ days }) => days !== "all")
      : trigger.rate.weekendHourly,
  );
}

export function routineArt(routine: Routine, shown: Shown): Art {
  const [{ behaviours }, { week, marks }] = [routine, shown];
  const rowHeight = Math.max(ROW.lowest, Math.min(ROW.tallest, ROW.together / behaviours.length));
  const drawn: Element[] = [];
  let y = 16;
  function heading(words: string): void {
    drawn.push(text(2, y + 20, words, { "font-weight": 650 }));
    y += 26;
  }
  for (const kind of TRIGGER_KINDS) {
    const rows = [...behaviours.entries()].filter(([, { trigger }]) => trigger.kind === kind);
    if (rows.length > 0) heading(KIND_NAMES[kind]);
    for (const [index, behaviour] of rows) {
      const [middle, mark] = [y + rowHeight / 2, marks.get(behaviour.id)];
      const name = shortened(behaviour.name, NAME.width - (mark ? 18 : 0));
      drawn.push(
        element("path", { d: `M2 ${y}H${xOf(DAY_MINUTES)}`, stroke: INK.grid }),
        element("rect", {
          x: 2,
          y: middle - 5,
          width: 10,
          height: 10,
          rx: 2,
          fill: behaviourColour(behaviour),
        }),
        text(NAME.left, middle + 4, name),
        ...(mark ? [badge(mark, NAME.left + widthOf(name) + 11, middle)] : []),
        text(TRACK.left - 10, middle + 4, frequencyText(week.timesADay[index]), {
          "text-anchor": "end",
          fill: INK.soft,
        }),
        ...trackOf(behaviour, shown, y, rowHeight),
      );
      y += rowHeight;
    }
  }
  heading("A simulated week, in the same colours (white: nothing in particular)");
  const colours = new Map(behaviours.map((each) => [each.name, behaviourColour(each)]));
  for (const { fromMs, doings } of week.days) {
    const minuteOf = (ms: number) => (ms - dayOf(fromMs) * DAY_MS) / MINUTE_MS;
    const look = { y, height: DAY_HEIGHT - 3 };
    drawn.push(
      text(TRACK.left - 10, y + 12, WEEKDAYS[weekdayOf(dayOf(fromMs))], { "text-anchor": "end" }),
      ...doings.flatMap(({ activity, startMs, endMs }) =>
        bar(minuteOf(startMs), minuteOf(endMs), { ...look, fill: colours.get(activity) ?? "none" }, 1.2),
      ),
    );
    y += DAY_HEIGHT;
  }
  const scale = [0, 3, 6, 9, 12, 15, 18, 21, 24].flatMap((hour) => [
    element("path", { d: `M${xOf(60 * hour)} 18V${y}`, stroke: INK.grid }),
    ...[12, y + 14].map((foot) =>
      text(xOf(60 * hour), foot, `${String(hour).padStart(2, "0")}:00`, {
        "text-anchor": "middle",
        fill: INK.soft,
      }),
    ),
  ]);
  return {
    elements: [...scale, ...drawn],
    bounds: { x: 0, y: 0, width: Math.floor(COLUMN.double), height: y + 20 },
    key: [...keyOf(routine, shown), ...keyOfChanges(behaviours.flatMap(({ id }) => marks.get(id) ?? []))],
  };
}
