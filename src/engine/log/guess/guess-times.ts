import { DAY_MS, HOUR_MS } from "../../calendar";
import { kindOfCell } from "../cells/cell-kind";
import {
  namesDate,
  namesDuration,
  namesEnd,
  namesFrame,
  namesOrder,
  namesOwnObservation,
  namesPlan,
  namesStart,
  namesTime,
  namesTimeOrDuration,
  unitNamed,
} from "../cells/column-names";
import { ANY_YEAR, MomentReader, readClock } from "../cells/moment";
import { readAmountOfTime, readNumber } from "../cells/number";
import { areTimesOfDay, kindOfTimes } from "../time/time-column";
import { best, changeShare, isTimeKind, type Profile, shareOfMoves } from "./profile";

export const TIME_ROLES = ["start", "end", "date", "endDate", "duration"] as const;

export type TimeColumns = Partial<Record<(typeof TIME_ROLES)[number], Profile>>;

const KIND_SCORES = { moment: 3, clock: 2.5, number: 1, date: 0.5, text: 0 };

/** They give no times, since no file says how many make a second. A longer "epoch" is counted from 1970. */
export const countsFrames = ({ name, sample }: Profile): boolean =>
  namesFrame(name) && sample.every((text) => text.length < 9 && !text.includes(":"));

export function mayHoldTimes(profile: Profile): boolean {
  // The days of a diary are exported with their dates for names.
  if (namesOwnObservation(profile.name)) return false;
  const named = namesTimeOrDuration(profile.name);
  if (countsFrames(profile)) return false;
  return isTimeKind(profile) || (named && (profile.kind === "number" || hasAmounts(profile)));
}

/** Typed by hand, a few cells will be in another form or none. */
function hasAmounts({ name, sample }: Profile): boolean {
  const amounts = sample.filter((text) => !Number.isNaN(readAmountOfTime(text))).length;
  return amounts > 0 && amounts >= sample.length * (namesDuration(name) ? 0.5 : 1);
}

/** `ids` give each row's observation; `fixed` are the columns that the person has already chosen. */
export function guessTimes(
  profiles: Profile[],
  ids: Uint32Array,
  fixed: TimeColumns,
  { hasHeader, hasPhase }: { hasHeader: boolean; hasPhase: boolean },
): TimeColumns {
  const free = profiles.filter((profile) => !Object.values(fixed).includes(profile));
  const spans = hasHeader ? [] : spansIn(free);
  const times = free.filter(
    (profile) =>
      !namesDuration(profile.name) &&
      !/birth|dob/i.test(profile.name) &&
      (mayHoldTimes(profile) || (!hasHeader && (countsUp(profile, ids) || spans.includes(profile)))),
  );
  // A program may write each time twice, in two forms.
  const nextLike = (first: Profile) =>
    profiles
      .slice(profiles.indexOf(first) + 1, profiles.indexOf(first) + (hasHeader ? 2 : 3))
      .find(({ kind }) => kind === first.kind);
  const severalDays = times.some((profile) => countDays(profile) > 1);
  const score = (profile: Profile): number =>
    6 +
    KIND_SCORES[profile.kind] +
    (changeShare(profile, ids) > 0 ? 5 : 0) +
    (profile === spans[0] ? 1 : 0) +
    (unnamedEnd(profile, nextLike(profile), times) ? 0.3 : 0) +
    (namesStart(profile.name) ? 2 : namesTime(profile.name) ? 1 : 0) +
    profile.filledShare +
    profile.distinct / profile.codes.length / 4 -
    (namesPlan(profile.name) ? 3 : 0) -
    // A spreadsheet that is given a time of day alone adds the date on which it was opened.
    (severalDays && countDays(profile) === 1 ? 2 : 0);
  const isEnd = (profile: Profile): boolean => namesEnd(profile.name) && !namesStart(profile.name);

  const starts = times.filter((profile) => !isEnd(profile));
  let start = fixed.start ?? best(starts, score);
  const ends = times.filter((profile) => profile !== start && isEnd(profile));
  const loneEnd = fixed.end ?? best(ends, score);
  if (!fixed.start && start && loneEnd && !namesStart(start.name) && !goTogether(start, loneEnd)) {
    if (fixed.end || score(loneEnd) > score(start) - 1) start = undefined;
  }
  const endFor = (first: Profile): Profile | undefined => {
    const suited = ends.filter(
      (profile) =>
        goTogether(first, profile) &&
        !namesPlan(profile.name) &&
        (changeShare(profile, ids) > 0 || changeShare(first, ids) === 0),
    );
    const next = nextLike(first);
    return best(suited, score) ?? (hasPhase ? undefined : unnamedEnd(first, next, times));
  };
  const end = start ? (fixed.end ?? endFor(start)) : loneEnd;

  const main = start ?? end;
  const needsDate =
    main &&
    (main.kind === "clock"
      ? !/elapsed|video|relative/i.test(main.name)
      : main.kind === "number" &&
        (areTimesOfDay(main.sample, true) ||
          main.sample.every((text) => /^0\d{3}$|^[12]\d{3}$|^0[.,]\d+$/.test(text))));
  const dates = times.filter(
    (profile) => profile !== start && profile !== end && !namesPlan(profile.name) && holdsDates(profile),
  );
  const date =
    fixed.date ??
    (needsDate ? best(dates, (profile) => score(profile) - (isEnd(profile) ? 6 : 0)) : undefined);
  const endDate =
    fixed.endDate ?? (date && start && end && dates.find((profile) => profile !== date && isEnd(profile)));
  // The length of a recording is no step's, and paired rows need none for the whole.
  const lengths = free.filter(
    ({ name }) => !(hasPhase ? /media|coding|observation|session/i : /media|coding/i).test(name),
  );
  const duration = fixed.duration ?? (start && end ? undefined : best(lengths, durationScore));
  return { start, end, date, endDate, duration };
}

/** Step numbers, each used once in its observation, that the rows do not already follow. */
export function guessOrder(profiles: Profile[], ids: Uint32Array): Profile | undefined {
  return profiles.find(
    (profile) =>
      (namesOrder(profile.name) || (namesFrame(profile.name) && namesStart(profile.name))) &&
      profile.kind === "number" &&
      new Set(Array.from(ids, (id, row) => `${id} ${profile.codes[row]}`)).size === ids.length &&
      shareOfMoves(ids, (before, row) => numberIn(profile, row) < numberIn(profile, before)) > 0,
  );
}

/** Two columns of numbers side by side, and a third that is their difference: a start, an end and a duration. */
function spansIn(profiles: Profile[]): Profile[] {
  const numbers = profiles.filter(({ kind, distinct }) => kind === "number" && distinct > 2);
  const at = numbers.findIndex((start, p) => {
    const [end, length] = numbers.slice(p + 1);
    const isOff = (row: number) =>
      Math.abs(numberIn(end, row) - numberIn(start, row) - numberIn(length, row)) > 0.011;
    return length && !start.codes.subarray(0, 200).some((_, row) => isOff(row));
  });
  return at < 0 ? [] : numbers.slice(at, at + 2);
}

function durationScore(profile: Profile): number {
  const readable = profile.kind === "number" || profile.kind === "clock" || hasAmounts(profile);
  // Of two that say the same, the one in the smaller unit is rounded less.
  const isFine = /^(?:milli)?seconds$/.test(unitNamed(profile.name) ?? "");
  return namesDuration(profile.name) && readable && !countsFrames(profile)
    ? 1 + profile.distinct + (isFine ? 0.5 : 0)
    : 0;
}

function holdsDates(profile: Profile): boolean {
  if (profile.kind === "number")
    return namesDate(profile.name) && profile.sample.every((text) => /^([3-5]\d{4}|\d{8})$/.test(text));
  return profile.kind === "date" || (profile.kind === "moment" && namesDate(profile.name));
}

function goTogether(start: Profile, end: Profile): boolean {
  return (
    kindOfTimes(start.sample) === kindOfTimes(end.sample) || (start.kind === "moment" && end.kind === "clock")
  );
}

export function numberIn(profile: Profile, row: number): number {
  const text = profile.values[profile.codes[row]];
  const kind = kindOfCell(text);
  if (kind === "number") return readNumber(text, ".");
  return kind === "clock" ? readClock(text, "h:mm") : new MomentReader("dmy", ANY_YEAR).read(text);
}

/** The next column, if it is of the same kind and is nearly always a little later. */
function unnamedEnd(start: Profile, next: Profile | undefined, times: Profile[]): Profile | undefined {
  if (!next || next.kind !== start.kind || namesStart(next.name) || namesPlan(next.name)) return undefined;
  if (!times.includes(next)) return undefined;
  const rows = [...start.codes.subarray(0, 200).keys()];
  const longest = start.kind === "number" ? Number.POSITIVE_INFINITY : DAY_MS;
  const lengths = rows
    .map((row) => numberIn(next, row) - numberIn(start, row))
    .filter((length) => !Number.isNaN(length))
    // A time of day that falls far back has passed midnight.
    .map((length) => (start.kind === "clock" && length < -DAY_MS / 4 ? length + DAY_MS : length));
  const plausible = lengths.filter((length) => length >= 0 && length < longest).length > 0.8 * lengths.length;
  // The same time in two zones differs by the same half hours throughout.
  return plausible &&
    (new Set(lengths).size > 1 || (start.kind !== "number" && lengths[0] % (HOUR_MS / 2) > 0))
    ? next
    : undefined;
}

/** Numbers that rise through each observation, and by more than a counter would. */
function countsUp(profile: Profile, ids: Uint32Array): boolean {
  if (profile.kind !== "number") return false;
  const rise = (before: number, row: number): number => numberIn(profile, row) - numberIn(profile, before);
  return (
    shareOfMoves(ids, (a, b) => rise(a, b) >= 0) > 0.95 &&
    shareOfMoves(ids, (a, b) => rise(a, b) > 0 && rise(a, b) !== 1) > 0.3
  );
}

export function countDays({ kind, sample }: Profile): number {
  if (kind !== "moment" && kind !== "date") return 0;
  const moments = new MomentReader("dmy", ANY_YEAR);
  return new Set(sample.map((text) => Math.floor(moments.read(text) / DAY_MS)).filter(Number.isFinite)).size;
}
