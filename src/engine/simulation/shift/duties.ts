// All that a shift will ask for, drawn before it starts. Nothing here depends on who does the work, or how.
import type { InputValues } from "../../model/draw-inputs";
import type { Model } from "../../model/model";
import type { Need } from "../../model/routine/agenda";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../model/routine/calendar";
import type { TaskId } from "../../model/task";
import { Refusal } from "../../refusal";
import { draw } from "../../stats/distribution";
import { type Random, randomStream } from "../../stats/random";
import { sum } from "../../stats/summary";
import { formatCount } from "../../text";
import type { Scenario } from "../scenario";
import { requiredCare } from "./care";
import { DUTY } from "./played-model";
import type { Shift } from "./shift";

/** They are all held at once. */
const MOST_DUTIES = 200_000;

/** Indexes are into the scenario's cast and objects, or -1. A time that the run has not reached is `Infinity`. */
export type DutyRecord = {
  /** An index into a played routine's behaviours. */
  behaviour: number;
  atMs: number;
  patient: number;
  /** The nurse whose duty it is, and the one who took it. */
  owner: number;
  doer: number;
  startMs: number;
  /** When its own steps were finished, before any errands that follow. */
  endMs: number;
  /** Of a visit: how many medications it must give. */
  doses: number;
  /** The rows of the doer's steps: from the first, up to but not including the second. */
  steps: [number, number];
};

/** `keys` name its random streams. `owed` is the required care that has yet to be given. */
export type Duty = Need & DutyRecord & { keys: (string | number)[]; owed: TaskId[] };

export function newDuty(
  known: Pick<Duty, "behaviour" | "atMs" | "patient" | "owner" | "keys" | "subject"> & Partial<Duty>,
): Duty {
  const never = Number.POSITIVE_INFINITY;
  return {
    isTaken: false,
    doer: -1,
    startMs: never,
    endMs: never,
    doses: 0,
    steps: [0, 0],
    owed: [],
    ...known,
  };
}

/** The whole part of `mean`, and one more as often as its fraction. */
export function timesOf(mean: number, random: Random): number {
  return Math.floor(mean + random());
}

export function roundTimes({ rounds }: Shift, startMs: number, endMs: number): number[] {
  const days = Array.from({ length: dayOf(endMs) - dayOf(startMs) + 1 }, (_, day) => dayOf(startMs) + day);
  return days
    .flatMap((day) => [...new Set(rounds)].map((minute) => day * DAY_MS + Math.round(minute * MINUTE_MS)))
    .filter((ms) => ms >= startMs && ms < endMs)
    .sort((a, b) => a - b);
}

export type Ward = {
  scenario: Scenario;
  shift: Shift;
  care: Model;
  endMs: number;
  patients: Map<number, InputValues>;
};

/** In order of time. `count` is told of each, and may refuse. */
export function dutiesOf({ scenario, shift, care, endMs, patients }: Ward, count: () => void): Duty[] {
  const { seed, startMs, cast, objects } = scenario;
  const owners = new Map(cast.flatMap(({ subjects }, owner) => subjects.map((id) => [id, owner] as const)));
  const hours = (endMs - startMs) / HOUR_MS;
  const expected =
    roundTimes(shift, startMs, endMs).length * patients.size * (1 + shift.returnsAVisit) +
    sum(
      shift.calls.map(
        ({ from, timesAnHour }) => hours * timesAnHour * (from === "patient" ? patients.size : cast.length),
      ),
    );
  if (expected > MOST_DUTIES) {
    throw new Refusal(
      `“${scenario.name}” would have more than ${formatCount(MOST_DUTIES)} visits and calls. Shorten it, or lower a rate.`,
    );
  }
  const duties: Duty[] = [];
  const add = (duty: Duty) => {
    count();
    duties.push(duty);
  };
  const about = (patient: number) => ({
    patient,
    subject: objects[patient].id,
    owner: owners.get(objects[patient].id) ?? -1,
  });

  for (const [round, atMs] of roundTimes(shift, startMs, endMs).entries()) {
    const visits = [...patients].flatMap(([patient, values]) => {
      const returns = timesOf(shift.returnsAVisit, randomStream(seed, objects[patient].id, round, "returns"));
      return Array.from({ length: 1 + returns }, (_, ordinal) => ({ patient, values, ordinal }));
    });
    for (const { patient, values, ordinal } of visits.sort((a, b) => a.ordinal - b.ordinal)) {
      const keys = [objects[patient].id, round, ordinal];
      const owed = requiredCare(shift, care, values, (atMs % DAY_MS) / MINUTE_MS, (use) =>
        randomStream(seed, ...keys, use),
      );
      const doses = owed.filter((id) => shift.medicationTasks.includes(id)).length;
      add(newDuty({ behaviour: DUTY.visit, atMs, keys, owed, doses, ...about(patient) }));
    }
  }

  for (const [index, { id, from, timesAnHour }] of shift.calls.entries()) {
    if (timesAnHour === 0) continue;
    const gap = { family: "exponential", scale: HOUR_MS / timesAnHour } as const;
    const sources =
      from === "patient"
        ? [...patients.keys()].map((patient) => ({ source: objects[patient].id, ...about(patient) }))
        : cast.map((member, owner) => ({ source: member.id, patient: -1, owner }));
    for (const { source, ...whose } of sources) {
      const random = randomStream(seed, source, id, "gaps");
      for (let number = 0, ms = startMs + draw(gap, random); ms < endMs; number++, ms += draw(gap, random))
        add(
          newDuty({
            behaviour: DUTY.firstCall + index,
            atMs: Math.floor(ms),
            keys: [source, id, number],
            ...whose,
          }),
        );
    }
  }
  return duties.sort((a, b) => a.atMs - b.atMs);
}
