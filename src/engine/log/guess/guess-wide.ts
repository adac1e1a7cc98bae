import {
  namesOneObservation,
  namesOrder,
  namesPosition,
  namesSequence,
  namesTimeOrDuration,
  observationRank,
  taskRank,
} from "../cells/column-names";
import { ARROW, areSequences, areSpeltOut, findJoiner, splitLabel } from "../cells/sequence-text";
import type { WideMapping } from "../spec";
import { periodBounds } from "../time/periods";
import { best, countRuns, isTimeKind, type Profile } from "./profile";

/** A mapping with a row for each observation, if many neighbouring columns draw on the same names. */
export function guessWide(all: Profile[], hasHeader: boolean): WideMapping | undefined {
  const mapping = guessAmong(ownColumns(all), hasHeader);
  const named = all.find(({ isAdded, name }) => isAdded && observationRank(name) > 4);
  return mapping && { ...mapping, name: mapping.name ?? named?.name };
}

const ownColumns = (all: Profile[]): Profile[] => all.filter(({ isAdded }) => !isAdded);

function guessAmong(profiles: Profile[], hasHeader: boolean): WideMapping | undefined {
  const lists = profiles.filter((profile) => !namesOrder(profile.name));
  if (lists.length > 1 && lists.every(({ name, kind }) => namesOneObservation(name) && kind === "text"))
    return { layout: "lists", from: lists[0].name, to: lists[lists.length - 1].name };
  const isSpeltOut = !hasHeader && profiles.length === 1 && areSpeltOut(profiles[0].sample);
  const joined = isSpeltOut ? profiles[0] : sequenceColumn(profiles);
  if (joined) return wideMapping(profiles, [joined], hasHeader);
  const run = hasHeader ? headedRun(profiles) : bareRun(profiles);
  return run && wideMapping(profiles, run, hasHeader);
}

/** The same, for a person who has said that this is the layout. */
export function assumeWide(all: Profile[], hasHeader: boolean): WideMapping {
  const profiles = ownColumns(all);
  const run = longestRun(profiles);
  return guessWide(all, hasHeader) ?? wideMapping(profiles, run.length > 1 ? run : profiles, hasHeader);
}

/** A column with a whole sequence in each cell, in a table that has no column of single tasks. */
function sequenceColumn(profiles: Profile[]): Profile | undefined {
  const joined = profiles.find(({ name, kind, sample }) => {
    const joiner = kind === "text" ? findJoiner(sample) : undefined;
    if (joiner === ARROW) return sample.some((text) => text.split(ARROW).length > 2);
    // Under "Tasks", a space or a hyphen is more likely part of one task's name.
    return joiner && namesSequence(name) && (/^[>;,]$/.test(joiner.source) || !/s$/i.test(name));
  });
  const hasTasks = profiles.some((profile) => profile !== joined && taskRank(profile.name) >= 2);
  const id = best(profiles, (profile) => (profile === joined ? 0 : observationRank(profile.name)));
  return hasTasks || (id && id.distinct < 0.9 * id.codes.length && observationRank(id.name) >= 5)
    ? undefined
    : joined;
}

function wideMapping(profiles: Profile[], run: Profile[], hasHeader: boolean): WideMapping {
  const rows = run[0].codes.length;
  const ids = profiles.filter((profile) => !run.includes(profile) && profile.distinct === rows);
  const counted = run.every((profile) => namesPosition(profile.name));
  return {
    layout: hasHeader && run.length > 1 && (!counted || repeatShare(run) > 0.6) ? "periods" : "sequences",
    from: run[0].name,
    to: run[run.length - 1].name,
    name: best(ids, (profile) => 1 + observationRank(profile.name))?.name,
  };
}

function headedRun(profiles: Profile[]): Profile[] | undefined {
  const counted = profiles.filter((profile) => namesPosition(profile.name));
  if (profiles.some((profile) => taskRank(profile.name) >= 2 && !counted.includes(profile))) return undefined;
  if (counted.length >= 3 && counted.every((profile) => taskRank(profile.name) > 0)) return counted;
  const series = longestSeries(profiles);
  if (series.length > 3 && longestRun(series).length > series.length / 2) return series;
  const run = widened(longestRun(profiles), profiles);
  if (run.some(({ name }) => namesTimeOrDuration(name) && !/\d/.test(name))) return undefined;
  if (run.length < 3 || run.length < profiles.length / 2) return undefined;
  // Yes-or-no columns share their words too, but there the same id comes on many rows.
  const id = best(profiles, (profile) => (run.includes(profile) ? 0 : observationRank(profile.name)));
  const twoWords = new Set(run.flatMap((profile) => profile.values)).size <= 3;
  return twoWords && id && id.distinct < id.codes.length ? undefined : run;
}

/** The most neighbouring columns whose names go on in even steps: months, times of day, ages. */
function longestSeries(profiles: Profile[]): Profile[] {
  const follows = (names: string[]) => {
    const [a, b, c] = names.map((name) => Number(/^\D*(\d+)$/.exec(name)?.[1]));
    const stems = new Set(names.map((name) => name.replace(/\d+$/, "")));
    return periodBounds(names) !== undefined || (stems.size === 1 && b > a && c - b === b - a);
  };
  let [longest, from]: [Profile[], number] = [[], 0];
  for (let to = 3; to <= profiles.length; to++) {
    if (!follows(profiles.slice(to - 3, to).map(({ name }) => name))) from = to - 2;
    else if (to - from > longest.length) longest = profiles.slice(from, to);
  }
  return longest;
}

/** A state seen only in the first or last periods breaks the run, but the columns' names carry on. */
function widened(run: Profile[], profiles: Profile[]): Profile[] {
  if (run.length < 2) return run;
  const isSeries = (from: number, to: number): boolean => {
    const names = profiles.slice(from, to).map((profile) => profile.name);
    return (
      periodBounds(names) !== undefined || new Set(names.map((name) => name.replace(/\d+/g, "0"))).size === 1
    );
  };
  let from = profiles.indexOf(run[0]);
  let to = from + run.length;
  while (from > 0 && isSeries(from - 1, from + 2)) from--;
  while (to < profiles.length && isSeries(to - 2, to + 1)) to++;
  return profiles.slice(from, to);
}

function bareRun(all: Profile[]): Profile[] | undefined {
  const profiles = all.filter(({ distinct }) => distinct > 0);
  if (profiles.length < 2 || profiles.some(isTimeKind)) return undefined;
  const [first, ...rest] = profiles;
  if (first.sample.every((text) => splitLabel([text])?.cells[0])) return profiles;
  const rows = first.codes.length;
  const later = new Set(rest.flatMap((profile) => profile.values.slice(1)));
  const apart = !first.values.some((value) => later.has(value));
  const runs = countRuns(first.codes);
  if (new Set(rest.map((profile) => profile.kind)).size > 1 && !rest.some((each) => each.filledShare < 1))
    return undefined;
  const ragged = rest.some((profile) => profile.filledShare < 0.9);
  const hasIdRuns = apart && runs < rows && (first.distinct > 1 || first.kind !== rest[0].kind);
  if (hasIdRuns && (profiles.length === 2 || (!ragged && longestRun(rest).length < rest.length)))
    return undefined;
  const areNames = apart && first.distinct === rows && rows > 1;
  // One task beside each number is a step and its time.
  if (areNames && first.kind === "number" && rest.length === 1 && !areSequences(rest[0].sample))
    return undefined;
  return areNames ? rest : profiles;
}

export const shareTheirValues = (profiles: Profile[]): boolean =>
  longestRun(profiles).length >= profiles.length - 1 && profiles.length > 2;

function longestRun(profiles: Profile[]): Profile[] {
  let longest: Profile[] = [];
  let run: Profile[] = [];
  let names = new Set<string>();
  for (const [p, profile] of profiles.entries()) {
    const own = profile.values.slice(1);
    const ahead = new Set(profiles.slice(p + 1, p + 6).flatMap((next) => next.values));
    // A new name does not end the run if the next columns hold both it and names from the run.
    const goesOn = [...names].some((name) => ahead.has(name));
    const shared = own.filter((name) => names.has(name) || (goesOn && ahead.has(name))).length;
    if (isTimeKind(profile) || shared < own.length / 2) {
      run = [];
      names = new Set();
    }
    if (!isTimeKind(profile)) run.push(profile);
    for (const name of own) names.add(name);
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

function repeatShare(run: Profile[]): number {
  let pairs = 0;
  let repeats = 0;
  for (let c = 1; c < run.length; c++) {
    run[c].codes.forEach((code, row) => {
      if (code === 0) return;
      pairs++;
      if (run[c].values[code] === run[c - 1].values[run[c - 1].codes[row]]) repeats++;
    });
  }
  return repeats / pairs;
}
