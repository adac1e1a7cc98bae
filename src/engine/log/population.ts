import { sum } from "../stats/summary";
import type { Log, LogAttribute } from "./log";

/** An attribute that describes whole observations, such as a role or a ward, and how they divide by it. */
export type Division = { attribute: string; groups: { value: string; observations: number }[] };

export type VocabularyGap = { attribute: string; value: string; ownTasks: string[]; share: number };

const MOST_GROUPS = 30;
const FEWEST_TO_COMPARE = 5;
/** The share of a group's steps that must have names nobody else uses, and how often such a name must occur. */
const OWN_SHARE = 0.05;
const OWN_USES = 5;

/** Each observation's value, or undefined if any has two. A value written on one step stands for all. */
function valuesOfObservations(log: Log, { codes }: LogAttribute): Uint32Array | undefined {
  const values = new Uint32Array(log.observationNames.length);
  for (let o = 0; o < values.length; o++) {
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      if (codes[step] !== 0 && values[o] !== 0 && codes[step] !== values[o]) return undefined;
      values[o] ||= codes[step];
    }
  }
  return values;
}

/** How many observations have each value on some step; for the empty value, on every step. */
export function countObservations(log: Log, { name, values, codes }: LogAttribute): Division {
  const counts = new Array<number>(values.length).fill(0);
  const lastSeenIn = new Int32Array(values.length).fill(-1);
  for (let o = 0; o < log.observationNames.length; o++) {
    let empty = true;
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      const code = codes[step];
      if (code === 0 || lastSeenIn[code] === o) continue;
      empty = false;
      lastSeenIn[code] = o;
      counts[code]++;
    }
    if (empty) counts[0]++;
  }
  const groups = values.map((value, code) => ({ value, observations: counts[code] }));
  const areNumbers = values.every((value) => !Number.isNaN(Number(value)));
  return {
    attribute: name,
    groups: groups
      .filter((group) => group.observations > 0)
      .sort((a, b) => (areNumbers ? Number(a.value) - Number(b.value) : b.observations - a.observations)),
  };
}

function describingAttributes(log: Log): { attribute: LogAttribute; values: Uint32Array }[] {
  return log.attributes.flatMap((attribute) => {
    const size = attribute.values.length - 1;
    if (size < 2 || size > MOST_GROUPS || size === log.observationNames.length) return [];
    const values = valuesOfObservations(log, attribute);
    return values ? [{ attribute, values }] : [];
  });
}

export function divisions(log: Log): Division[] {
  return describingAttributes(log).map(({ attribute }) => countObservations(log, attribute));
}

/** For each attribute, the group that most plainly has task names of its own; the plainest first. */
export function vocabularyGaps(log: Log): VocabularyGap[] {
  return describingAttributes(log)
    .flatMap(({ attribute, values }) => {
      const uses = attribute.values.map(() => new Uint32Array(log.taskNames.length));
      const total = new Uint32Array(log.taskNames.length);
      values.forEach((value, o) => {
        for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
          uses[value][log.tasks[step]]++;
          total[log.tasks[step]]++;
        }
      });
      return uses
        .flatMap((own, code) => {
          const size = values.filter((value) => value === code).length;
          if (code === 0 || Math.min(size, values.length - size) < FEWEST_TO_COMPARE) return [];
          const tasks = [...own.keys()]
            .filter((task) => own[task] >= OWN_USES && own[task] === total[task])
            .sort((a, b) => own[b] - own[a]);
          const share = sum(tasks.map((task) => own[task])) / sum(own);
          // A group that also does all the others' tasks has extra work, not other names.
          const lacking = total.filter((uses, task) => uses >= OWN_USES && own[task] === 0);
          if (tasks.length < 2 || lacking.length < 2 || share < OWN_SHARE) return [];
          const ownTasks = tasks.map((task) => log.taskNames[task]);
          return { attribute: attribute.name, value: attribute.values[code], ownTasks, share };
        })
        .sort((a, b) => b.share - a.share)
        .slice(0, 1);
    })
    .sort((a, b) => b.share - a.share);
}
