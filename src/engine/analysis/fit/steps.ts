// Steps left out or repeated: for each task, how many observations do it and how often, overall and in each group.
import type { Input } from "../../model/input";
import { capitalised, timesText } from "../../text";
import {
  byStanding,
  counts,
  type Difference,
  gapBetween,
  type Shares,
  shareOf,
  weighShares,
  worstFirst,
} from "./difference";
import { type Group, groupsBy } from "./groups";
import type { OwnChange } from "./own-changes";
import { realOnes, simulatedOnes } from "./phrases";
import type { Sides } from "./sides";
import { TimesDone } from "./times-done";

/** The shares of observations that leave a task out and that repeat it, and the most times that it is done in as many as there are real ones. */
type TaskFigures = { leftOut: number; repeated: number; most: number };

export type TaskRow = { task: string; real: TaskFigures; simulated: TaskFigures; change?: OwnChange["kind"] };

/** Both are worst first, and a task has one difference at most. */
export type Steps = { differences: Difference[]; tasks: TaskRow[] };

type Counted = Record<keyof Shares, TimesDone> & { group?: Group };

/** Anything smaller is not worth a sentence. */
const SMALLEST_TOLD = 0.02;
/** A group is named only where its evidence is this many times that of the totals. */
const GROUP_SAYS_MORE = 1.5;
const FEWEST_SIMULATED = 20;
/** Beyond this, the only question is whether a task is done more often than it ever was. */
const MOST_TIMES_COMPARED = 12;

export function compareSteps(sides: Sides, inputs: Input[]): Steps {
  const { names } = sides.words;
  const whole = countedIn(sides);
  const groups = inputs
    .flatMap((input) => groupsBy(input, sides.real.observations))
    .map((group) => countedIn(sides, group))
    .filter(({ simulated }) => simulated.observations >= FEWEST_SIMULATED);
  const tasksSeen = names.filter((_, task) => whole.real.most(task) > 0).length;
  const worst = names.map((_, task): Difference | undefined => {
    if (sides.setAside.has(task)) return undefined;
    const [overall] = differencesIn(sides, whole, task, tasksSeen).sort(worstFirst);
    // Among so many groups some always differ by chance, so they are told only where they count.
    const [inGroup] = groups
      .flatMap((group) => differencesIn(sides, group, task, groups.length * tasksSeen))
      .filter(counts)
      .sort(worstFirst);
    if (!inGroup) return overall;
    if (!overall || !counts(overall)) return { ...inGroup, isOnlyInGroup: true };
    return (byStanding(inGroup, overall) || inGroup.lnP - GROUP_SAYS_MORE * overall.lnP) < 0
      ? inGroup
      : overall;
  });
  const differences = worst.filter((each) => each !== undefined).sort(worstFirst);
  const rank = (task: number) => (worst[task] ? differences.indexOf(worst[task]) : differences.length);
  const tasks = [...names.keys()]
    .filter((task) => whole.real.most(task) + whole.simulated.most(task) > 0)
    .sort((a, b) => rank(a) - rank(b))
    .map((task) => ({
      task: names[task],
      real: figuresOf(whole.real, task, whole.real.observations),
      simulated: figuresOf(whole.simulated, task, whole.real.observations),
      change: sides.changes.find((change) => change.task === task)?.kind,
    }));
  return { differences, tasks };
}

function countedIn(sides: Sides, group?: Group): Counted {
  const count = ({ observations }: Sides["real"]) =>
    new TimesDone(group ? observations.filter(group.has) : observations, sides.words.names.length);
  const simulated = count(sides.simulated);
  const unedited = sides.unedited === sides.simulated ? simulated : count(sides.unedited);
  return { group, real: count(sides.real), simulated, unedited };
}

/** The numbers of times that an observation may go beyond: 0 for doing the task at all, 1 for repeating it, and so on. */
function limitsOf(real: TimesDone, task: number): number[] {
  const most = real.most(task);
  return [...Array(Math.min(most, MOST_TIMES_COMPARED)).keys(), most];
}

function differencesIn(
  { words, noun, real }: Sides,
  counted: Counted,
  task: number,
  comparisons: number,
): Difference[] {
  const name = words.names[task];
  return limitsOf(counted.real, task).flatMap((limit) => {
    const shares = {
      real: counted.real.moreThan(limit, task),
      simulated: counted.simulated.moreThan(limit, task),
      unedited: counted.unedited.moreThan(limit, task),
    };
    if (gapBetween(shares.real, shares.simulated) < SMALLEST_TOLD) return [];
    const where = counted.group ? `where ${counted.group.name}, ` : "";
    const included = `included “${name}”${limit > 0 ? ` more than ${timesText(limit)}` : ""}`;
    const answer = simulatedText(shares, limit, counted.simulated.most(task, counted.real.observations));
    return {
      about: limit === 0 ? "task" : "repeats",
      tasks: [name],
      sentence: capitalised(`${where}${realOnes(shares.real, noun)} ${included}; ${answer}.`),
      ...weighShares(shares, comparisons, counted.real.observations / real.observations.length),
    };
  });
}

function simulatedText({ real, simulated }: Shares, limit: number, most: number): string {
  if (limit === 0 && real.count === real.outOf)
    return `${simulatedOnes({ ...simulated, count: simulated.outOf - simulated.count })} leave it out`;
  const extreme =
    limit > 0 && real.count === 0 && most > limit + 1 ? `, some ${timesText(most)} or more` : "";
  return `${simulatedOnes(simulated)} do${extreme}`;
}

function figuresOf(done: TimesDone, task: number, among: number): TaskFigures {
  const [once, again] = [0, 1].map((times) => shareOf(done.moreThan(times, task)));
  return { leftOut: 1 - once, repeated: again, most: done.most(task, among) };
}
