import { dequal } from "dequal";
import {
  namesActor,
  namesFrame,
  namesOrder,
  namesPerson,
  namesRoom,
  namesText,
  observationRank,
  taskRank,
} from "../cells/column-names";
import { combine } from "../layout/grouping";
import { isOnOrOff, phaseOf, splitMark } from "../layout/phase";
import type { Source } from "../table/table";
import { mayHoldTimes } from "./guess-times";
import { countRuns, determines, type Profile, shareOfCells } from "./profile";

/** Columns that could say what was done. With `hasMarks`, they also say whether it begins or ends. */
export type TaskOption = { task: Profile[]; support: number; isNamed: boolean; hasMarks?: boolean };

const MOST_OPTIONS = 5;
/** By a heading's rank. */
const FOR_A_HEADING = [0, 2, 4.5, 6.5];
const FOR = { classifier: 14, standard: 10, marks: 6, annotation: 6, sensor: 3 };

/** The likeliest first. `profiles` are the columns that have no other role yet. */
export function taskOptions(profiles: Profile[], source: Source): TaskOption[] {
  const labels = profiles.filter(
    (profile) =>
      profile.distinct > 0 &&
      !profile.isAdded &&
      !isCounter(profile) &&
      !isPhaseColumn(profile) &&
      !(profile.kind === "number" && observationRank(profile.name) > 3) &&
      (taskRank(profile.name) === 3 || !mayHoldTimes(profile)),
  );
  const state = labels.find(holdsStates);
  const options = labels.map((profile): TaskOption => {
    const hasMarks = holdsMarks(profile);
    // "Activity id" is as likely to number the visits.
    const rank =
      taskRank(profile.name) === 1 && observationRank(profile.name) > 0 ? 0 : taskRank(profile.name);
    // The history of one sensor tells what was done by its states, if they are words.
    const isLoneSensor =
      profile.distinct === 1 &&
      /entity|device|sensor/i.test(profile.name) &&
      !state &&
      labels.some(({ name, kind }) => /^state$/i.test(name) && kind === "text");
    const isStandard = source.unit === "event" && profile.name === "concept:name";
    const support =
      (isStandard ? FOR.standard : FOR_A_HEADING[rank]) +
      (hasMarks ? FOR.marks : 0) +
      (state ? supportBesideStates(profile, state, labels) : 0) +
      supportOfCells(profile, rank);
    return { task: withPartners(profile, labels), support, isNamed: rank >= 2 && !isLoneSensor, hasMarks };
  });
  const classified = classifierIn(profiles, source);
  // Some programs keep the column from which they made the standard one.
  const isCopy = profiles.some(
    ({ name, values }) =>
      name === "concept:name" &&
      dequal(
        [values],
        classified?.map((each) => each.values),
      ),
  );
  if (classified && !isCopy) options.push({ task: classified, support: FOR.classifier, isNamed: true });
  return options.sort((a, b) => b.support - a.support).slice(0, MOST_OPTIONS);
}

/** A task is a modest set of words, written on every row. */
function supportOfCells(profile: Profile, rank: number): number {
  const { name } = profile;
  const isSomethingElse =
    [namesActor, namesPerson, namesRoom, namesText].some((names) => names(name)) || observationRank(name) > 2;
  return (
    supportOfForm(profile) +
    Math.min(profile.distinct, 12) / 8 +
    Math.min(1, (2 * countRuns(profile.codes)) / profile.codes.length) -
    (rank < 2 && isSomethingElse ? 2.5 : 0)
  );
}

/** Words are likelier than codes, which are of one width, and codes than amounts, which seldom come twice. */
function supportOfForm({ kind, sample, distinct, codes }: Profile): number {
  if (kind === "text") return sample.every((text) => /[\d/\\@]/.test(text)) ? 0.75 : 1;
  if (distinct > 0.7 * codes.length) return -3;
  const width = sample.every(({ length }) => length === sample[0]?.length) ? (sample[0]?.length ?? 0) : 0;
  return distinct > 2 && width > 1 ? Math.min(width, 3) / 4 : 0;
}

/** 1, 2, 3 down the rows, perhaps beginning again for each observation. */
function isCounter({ name, kind, values, codes }: Profile): boolean {
  if (kind !== "number" || taskRank(name) === 3) return false;
  if (namesOrder(name) || namesFrame(name)) return true;
  if (taskRank(name) > 0 && observationRank(name) === 0) return false;
  const rises = codes.filter(
    (code, row) => Number(values[code]) === Number(values[codes[row - 1]]) + 1,
  ).length;
  return codes.length > 3 && rises >= 0.7 * codes.length;
}

export const holdsStates = (profile: Profile): boolean =>
  shareOfCells(profile, isOnOrOff) > 0.3 && profile.filledShare > 0.9;

/** A sensor log names the sensor before its state. Words after it are the activity, unless they only describe the sensor. */
function supportBesideStates(profile: Profile, state: Profile, labels: Profile[]): number {
  const at = labels.indexOf(state);
  const sensors = labels.slice(0, at).filter(({ kind }) => kind === "text");
  if (!/^Column \d+$/.test(profile.name) || sensors.length === 0 || profile.kind !== "text") return 0;
  if (sensors.includes(profile)) return FOR.sensor;
  return profile === state || determines(combine(sensors, " "), profile) ? 0 : FOR.annotation;
}

/** The first of an XES file's classifiers that says more than who did a step or what stage it is at. */
function classifierIn(profiles: Profile[], { classifiers = [] }: Source): Profile[] | undefined {
  return classifiers
    .map((names) => profiles.filter((profile) => names.includes(profile.name) && !isPhaseColumn(profile)))
    .find((keys) => keys.some(({ name }) => !/^(?:org|lifecycle):/.test(name) && !namesActor(name)));
}

function withPartners(task: Profile, labels: Profile[]): Profile[] {
  const others = labels.filter((other) => other !== task && other.kind === "text");
  const rank = taskRank(task.name);
  // Two versions of a form give two columns, each filled where the other is not.
  const version = others.find(
    (other) =>
      rank >= 2 &&
      taskRank(other.name) >= 2 &&
      other.codes.every((code, row) => code === 0 || task.codes[row] === 0),
  );
  if (version) return labels.filter((profile) => profile === task || profile === version);
  const qualifier =
    rank < 2 && task.filledShare === 1 ? others.find((other) => qualifies(task, other)) : undefined;
  return qualifier ? [task, qualifier] : [task];
}

/** A column that splits just a few of the names, as a place does for sensors that are all called "Door". */
function qualifies(task: Profile, other: Profile): boolean {
  const rows = task.codes.length;
  if (rows < 10 * task.distinct || other.filledShare < 1 || namesActor(other.name)) return false;
  if (countRuns(other.codes) < 0.2 * rows || holdsStates(other)) return false;
  const names = combine([task, other], " ").values.length - 1;
  return names > task.distinct && names <= 1.3 * task.distinct;
}

/** A column of nothing but words such as start and complete. A sensor's ON and OFF are not among them. */
export function isPhaseColumn({ name, kind, distinct, values }: Profile): boolean {
  if (kind !== "text" || distinct === 0 || distinct > 12) return false;
  const words = values.slice(1);
  if (words.some((word) => isOnOrOff(word) || /^done/i.test(word))) return false;
  const phases = words.map(phaseOf);
  if (/lifecycle/i.test(name)) return phases.some((phase) => phase !== undefined && phase !== "other");
  return (
    !phases.includes(undefined) &&
    phases.includes("start") &&
    (phases.includes("complete") || phases.includes("point"))
  );
}

/** Marks such as "Cook begin" and "Cook end", most of which have their other half. */
export function holdsMarks(profile: Profile): boolean {
  const marks = profile.values.slice(1).map(splitMark);
  const started = new Set(marks.filter((mark) => mark?.phase === "start").map((mark) => mark?.task));
  const pairs = marks.filter((mark) => mark?.phase === "complete" && started.has(mark.task)).length;
  const between = profile.values.filter((text) => started.has(text)).length;
  return pairs > 0 && 2 * pairs + between >= 0.7 * marks.length && !isPhaseColumn(profile);
}
