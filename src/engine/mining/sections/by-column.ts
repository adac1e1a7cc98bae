// Finds a column that groups the tasks, such as the stage of an operation that each belongs to.
import type { LogAttribute } from "../../log/log";
import { isAlias } from "../../log/people/aliases";
import { groupBy } from "../../maps";
import { average, sum } from "../../stats/summary";
import { compareText } from "../../text";
import type { Corpus } from "../corpus/corpus";

/** `values` are by task. A task that the column says nothing of has none. */
export type Grouping = { column: string; values: (string | undefined)[] };

/** The share of a task's steps that have its commonest value, on average over the tasks. */
const LEAST_AGREEMENT = 0.9;
const LEAST_COVERED = 0.75;
/** A column with nearly a value for each task is another name for the tasks, and one with a single big group says little. */
const FEWEST_TASKS_A_VALUE = 1.5;
const LARGEST_GROUP = 0.8;
const MOST_VALUES = 200;

/** Numbers, single letters and ticks would name a section nothing. */
const isName = (value: string) => /\p{L}{2}|\p{Lo}/u.test(value) && !/^(yes|no|true|false)$/i.test(value);

function judged(corpus: Corpus, { name, values: texts, codes }: LogAttribute) {
  if (texts.length > MOST_VALUES || texts.some(isAlias)) return [];
  const { log, members, offsets, tasks, taskNames } = corpus;
  const counts = taskNames.map(() => new Uint32Array(texts.length));
  let changing = 0;
  members.forEach((observation, member) => {
    const shift = log.offsets[observation] - offsets[member];
    let [first, changes] = [0, false];
    for (let step = offsets[member]; step < offsets[member + 1]; step++) {
      const code = codes[step + shift];
      counts[tasks[step]][code]++;
      first ||= code;
      changes ||= code > 0 && code !== first;
    }
    if (changes) changing++;
  });
  // One that holds through an observation says what kind of observation it is, whatever tasks go with that.
  if (2 * changing < members.length) return [];

  const inOrder = [...texts.keys()].slice(1).sort((a, b) => compareText(texts[a], texts[b]));
  const commonest = counts.map((row) =>
    inOrder.reduce((best, code) => (row[code] > row[best] ? code : best)),
  );
  const values = commonest.map((code, task) => (counts[task][code] > 0 ? texts[code] : undefined));
  const covered = [...values.keys()].filter((task) => values[task] !== undefined);
  const agreement = average(
    covered.map((task) => counts[task][commonest[task]] / sum(counts[task].subarray(1))),
  );
  const groups = groupBy(covered, (task) => values[task] as string);
  const isGrouping =
    agreement >= LEAST_AGREEMENT &&
    covered.length >= Math.max(LEAST_COVERED * values.length, FEWEST_TASKS_A_VALUE * groups.size) &&
    [...groups].every(([value, group]) => isName(value) && group.length <= LARGEST_GROUP * covered.length);
  return isGrouping ? { column: name, values, groups: groups.size } : [];
}

/** Of several, the one that gives the most groups without giving more than `most`, or else the fewest. */
export function groupingColumn(corpus: Corpus, most: number): Grouping | undefined {
  const merit = ({ groups }: { groups: number }) => (groups <= most ? groups : -groups);
  return corpus.log.attributes
    .flatMap((attribute) => judged(corpus, attribute))
    .sort((a, b) => merit(b) - merit(a) || compareText(a.column, b.column))[0];
}
