// A diary of several people, as a diary each.
import { dayOf } from "../../calendar";
import { cutIntoDays } from "../../log/cut";
import { MOST_DIARISTS } from "../../log/limits";
import { type Log, wallTimeMs } from "../../log/log";
import { keepObservations, keepSteps } from "../../log/select";
import type { Style } from "../../model/mining-record";
import { Refusal } from "../../refusal";
import { compareText, listed } from "../../text";
import { observationsIn } from "../styles/style";
import { guestsIn } from "./guests";

/** Of a diary that is a day and its night, no routine can be told from chance. */
const FEWEST_DATES = 3;

/** `names` have enough days for a routine, and `brief` do not. `guests` do not live there. */
export type Diarists = { column: string; names: string[]; brief: string[]; guests: string[] };

/** Undefined unless most of a few people have several days each. */
export function diaristsIn(log: Log): Diarists | undefined {
  const { whose } = log;
  if (!whose || whose.values.length - 1 > MOST_DIARISTS) return undefined;
  const dates = whose.values.map(() => new Set<number>());
  whose.codes.forEach((code, step) => {
    if (!Number.isNaN(wallTimeMs(log, step))) dates[code].add(dayOf(wallTimeMs(log, step)));
  });
  const guests = guestsIn(log).map(({ name }) => name);
  const having = (isEnough: boolean) =>
    whose.values
      .filter((_, code) => code > 0 && dates[code].size > 0 && dates[code].size >= FEWEST_DATES === isEnough)
      .filter((name) => !guests.includes(name))
      .sort(compareText);
  const [names, brief] = [having(true), having(false)];
  return names.length >= brief.length && names.length + brief.length + guests.length > 1
    ? { column: whose.name, names, brief, guests }
    : undefined;
}

export const styleOfDiarist = (attribute: string, name: string): Style => ({ attribute, values: [name] });

/** The one person whom a routine of this style is of. */
export function diaristOf(style: Style | undefined): string | undefined {
  return style && "attribute" in style && style.values.length === 1 ? style.values[0] : undefined;
}

function withoutGuests(log: Log): Log {
  const [{ whose }, guests] = [log, diaristsIn(log)?.guests];
  if (!whose || !guests?.length) return log;
  return keepSteps(log, (step) => !guests.includes(whose.values[whose.codes[step]]));
}

/** The rows that a routine of this style is fitted to, a day to an observation. Without a style, all but guests'. */
export function diaryFor(log: Log, style: Style | undefined): Log {
  const { whose } = log;
  if (!style) return withoutGuests(log);
  if (!whose || !("attribute" in style) || style.attribute !== whose.name) {
    const own = new Set(observationsIn(log, style));
    return keepObservations(log, (observation) => own.has(observation));
  }
  const isHers = whose.values.map((value) => style.values.includes(value));
  const own = keepSteps(log, (step) => isHers[whose.codes[step]]);
  if (own.tasks.length > 0) return cutIntoDays(own, 0, false);
  throw new Refusal(
    `This routine is of ${listed(style.values)}, who has no rows in “${whose.name}” now. Take off a filter on the Data tab, or give a file that has them.`,
  );
}
