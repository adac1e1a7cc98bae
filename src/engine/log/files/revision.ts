// Compares two files' versions of one dated observation, each as its steps in order of time.
import { groupBy } from "../../maps";
import { type Log, timeMs } from "../log";
import { spellingKey } from "../spelling";

/** Two steps with one `key` have the same task at the same time. */
export type Mark = { step: number; task: string; ms: number; key: string };

/** Of the steps in the time that two versions share, this many must be in both. */
const LEAST_AGREEMENT = 0.75;
/** So many times in common are no chance, and nor are so many untimed visits in the same places in both files. */
export const FEWEST_TO_TELL = 3;

export function markerOf(log: Log): (step: number) => Mark {
  const taskKeys = log.taskNames.map(spellingKey);
  return (step) => {
    const [task, ms] = [taskKeys[log.tasks[step]], timeMs(log, step)];
    return { step, task, ms, key: `${ms} ${task}` };
  };
}

function extentOf(marks: Mark[]): [fromMs: number, toMs: number] {
  const times = marks.map(({ ms }) => ms).filter(Number.isFinite);
  return [times[0], times[times.length - 1]];
}

/** How many steps end the one and begin the other, as when two exports overlap. */
function seamLength(first: Mark[], second: Mark[]): number {
  const from = first.findIndex((_, at) => {
    for (let i = at; i < first.length; i++) if (first[i].key !== second[i - at]?.key) return false;
    return true;
  });
  // Among several steps of one minute, the last may well be done again as the next file begins.
  const isChance = from === first.length - 1 && first[from - 1]?.ms === first[from].ms;
  return from < 0 || isChance ? 0 : first.length - from;
}

/** The earlier version's steps at the seam, whichever file holds the beginning. */
function seamOf(earlier: Mark[], later: Mark[]): Mark[] {
  const [onward, back] = [seamLength(earlier, later), seamLength(later, earlier)];
  return onward >= back ? earlier.slice(earlier.length - onward) : earlier.slice(0, back);
}

/** The steps that the other version has too. Each of its steps stands for one. */
function twinned(marks: Mark[], others: Mark[]): Mark[] {
  const unused = groupBy(others, ({ key }) => key);
  return marks.filter(({ key }) => unused.get(key)?.pop());
}

/** Whether they are one observation, with steps added or corrected. */
export function isRevision(earlier: Mark[], later: Mark[], isDay: boolean): boolean {
  const [seam, fewest] = [seamOf(earlier, later).length, Math.min(earlier.length, later.length)];
  // One visit may end with the task that begins the next.
  if (seam > 1 || (seam === 1 && (isDay || fewest === 1 || earlier[0].task !== later[0].task))) return true;
  const [[fromA, toA], [fromB, toB]] = [extentOf(earlier), extentOf(later)];
  const [fromMs, toMs] = [Math.max(fromA, fromB), Math.min(toA, toB)];
  // Where times are whole minutes, a task can come twice in the one in which a file ends.
  if (fromMs === toMs && fromA !== fromB) return false;
  const [inA, inB] = [earlier, later].map((marks) => marks.filter(({ ms }) => ms >= fromMs && ms <= toMs));
  const shared = twinned(inB, inA).length;
  // Two people's diaries of one day agree in much.
  const agrees = shared >= (isDay ? 1 : LEAST_AGREEMENT) * Math.max(inA.length, inB.length, 1);
  return agrees && (isDay || shared >= Math.min(FEWEST_TO_TELL, fewest / 2));
}

/** The earlier version's steps that the later one repeats, corrects or has taken out. What lies beyond it stays. */
export function replacedSteps(earlier: Mark[], later: Mark[]): number[] {
  const seam = seamOf(earlier, later);
  if (seam.length > 0) return seam.map(({ step }) => step);
  const [fromMs, toMs] = extentOf(later);
  const [repeated, known] = [new Set(twinned(earlier, later)), new Set(twinned(later, earlier))];
  const corrected = [0, -1].flatMap((end) => {
    const [[was], [is]] = [earlier, later].map((marks) => marks.slice(end));
    return !known.has(is) && (was.task === is.task || was.ms === is.ms) ? was : [];
  });
  return earlier
    .filter(
      (mark) => repeated.has(mark) || corrected.includes(mark) || !(mark.ms <= fromMs || mark.ms >= toMs),
    )
    .map(({ step }) => step);
}
