// The same visit, changed as little as it takes to keep the protocol.
import { memoised } from "../maps";
import { aligned } from "../protocol/alignment";
import type { BoundProtocol } from "../protocol/bound";
import { uncleanTouches } from "../protocol/hands";
import { type Check, forbids, type Opportunity, opportunitiesIn } from "../protocol/standard";
import { addTo } from "../stats/summary";

/** `was` is its place in the visit as it went, and is left out for a step that is put in. */
export type RightStep = { task: number; was?: number };

/** Standards can ask for opposite things, and would then be put right for ever. */
const MOST_CHANGES = 200;

/** How things are done in other visits, so that what is put in is what the staff themselves would do there. */
class Custom {
  readonly #times = new Map<string, number>();

  constructor(sequences: number[][]) {
    for (const tasks of sequences)
      for (const [step, task] of tasks.entries())
        for (const key of [
          `${task}`,
          `${task} after ${tasks[step - 1]}`,
          `${task} before ${tasks[step + 1]}`,
        ])
          addTo(this.#times, key);
  }

  /** How often the task was seen next to either of the steps around this place. */
  seenAt(task: number, tasks: number[], place: number): number {
    return this.#count(`${task} after ${tasks[place - 1]}`) + this.#count(`${task} before ${tasks[place]}`);
  }

  /** Of the flagged tasks, the likeliest at this place, or else anywhere. */
  choose(flags: Uint8Array, tasks: number[] = [], place = 0): number | undefined {
    const there = (task: number) => (tasks.length > 0 ? this.seenAt(task, tasks, place) : 0);
    return [...flags.keys()]
      .filter((task) => flags[task])
      .sort((a, b) => there(b) - there(a) || this.#count(`${b}`) - this.#count(`${a}`))
      .at(0);
  }

  #count(key: string): number {
    return this.#times.get(key) ?? 0;
  }
}

const customOf = memoised((sequences: number[][]) => new Custom(sequences));

/** As close to what calls for it as it was ever seen done. Gloved hands are never cleaned: she changes her gloves, if anyone was seen to. */
function insertion(
  { from, to, check }: Opportunity & { check: Check },
  tasks: number[],
  { hands }: BoundProtocol,
  custom: Custom,
): { place: number; put: number[] } | undefined {
  const places = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (check.kind !== "after" && check.kind !== "after-each") places.reverse();
  const isGloved = (place: number) =>
    hands.glovesOn[
      tasks.slice(0, place).findLast((task) => hands.glovesOn[task] || hands.glovesOff[task]) ?? -1
    ];
  const all = places.map((place) => ({ place, task: custom.choose(check.isTask, tasks, place) as number }));
  const proper = all.filter(({ place, task }) => !((hands.rub[task] || hands.soap[task]) && isGloved(place)));
  const best = proper.find(({ place, task }) => custom.seenAt(task, tasks, place) > 0) ?? proper.at(0);
  if (best) return { place: best.place, put: [best.task] };
  const [off, on] = [hands.glovesOff, hands.glovesOn].map((flags) => custom.choose(flags));
  return off === undefined || on === undefined
    ? undefined
    : { place: all[0].place, put: [off, all[0].task, on] };
}

/** What asks for a task that nobody ever did stays as it is. */
export function putRight(protocol: BoundProtocol, sequence: number[], others: number[][]): RightStep[] {
  const [{ checklist, standards }, custom] = [protocol, customOf(others)];
  const steps =
    checklist.length === 0
      ? sequence.map((task, was): RightStep => ({ task, was }))
      : aligned(checklist, sequence).flatMap(({ kind, step, listed }): RightStep[] => {
          if (kind !== "skipped") return kind === "done" ? [{ task: sequence[step], was: step }] : [];
          const task = custom.choose(checklist[listed].isTask);
          return task === undefined ? [] : [{ task }];
        });
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const tasks = steps.map(({ task }) => task);
    // The narrowest first, since what is done there may serve a wider one too.
    const missed = standards
      .filter(({ isTask }) => isTask.includes(1))
      .flatMap((check) =>
        opportunitiesIn(check, tasks).flatMap((each) => (each.isKept ? [] : { ...each, check })),
      )
      .sort((a, b) => a.to - a.from - (b.to - b.from))
      .find((each) => forbids(each.check.kind) || insertion(each, tasks, protocol, custom));
    if (!missed) break;
    const mend = forbids(missed.check.kind) ? undefined : insertion(missed, tasks, protocol, custom);
    if (mend) steps.splice(mend.place, 0, ...mend.put.map((task) => ({ task })));
    else steps.splice(missed.at, 1);
  }
  return steps;
}

/** What is still wrong with a visit: standards that it misses, and touches of the patient with unclean hands. */
export function faultsIn(
  { standards, hands }: BoundProtocol,
  right: RightStep[],
): { misses: number; unclean: number } {
  const tasks = right.map(({ task }) => task);
  const isAboutHands = standards.some(({ isTask }) =>
    isTask.some((is, task) => is && (hands.rub[task] || hands.soap[task])),
  );
  return {
    misses: standards.flatMap((check) => opportunitiesIn(check, tasks)).filter(({ isKept }) => !isKept)
      .length,
    unclean: isAboutHands ? uncleanTouches(hands, tasks).length : 0,
  };
}

export type Changes = Record<"added" | "moved" | "dropped", number[]>;

/** As tasks. One that is taken out here and put in there has been moved. */
export function changesIn(sequence: number[], right: RightStep[]): Changes {
  const dropped = sequence.filter((_, step) => !right.some(({ was }) => was === step));
  const changes: Changes = { added: [], moved: [], dropped };
  for (const { task } of right.filter(({ was }) => was === undefined)) {
    if (dropped.includes(task)) changes.moved.push(...dropped.splice(dropped.indexOf(task), 1));
    else changes.added.push(task);
  }
  return changes;
}
