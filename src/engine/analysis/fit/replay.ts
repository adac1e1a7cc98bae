// Follows an observed sequence through a model, to find its log loss and the first step that the model cannot make.
import { appendTo } from "../../maps";
import type { InputId, Value } from "../../model/input";
import type { Model } from "../../model/model";
import {
  chancesOf,
  chooseList,
  copyWalk,
  currentCall,
  jumpTo,
  listsAt,
  moveTo,
  PENDING,
  type RuleContext,
  startWalk,
  type Walk,
} from "../../model/play/stepper";
import { countOf, exitLists, type NodeId } from "../../model/procedure";
import { ln } from "../../stats/math";
import { sum } from "../../stats/summary";

export type Chances = { value: Value | undefined; weight: number }[];

export type Replayer = {
  model: Model;
  /** The smoothed plain chain and task frequencies, over the model's tasks, then the log's others, then the end. */
  after: Float64Array[];
  overall: Float64Array;
  /** What an input that was not recorded may have been. */
  chancesOf: (input: InputId) => Chances;
};

export type Observed = {
  sequence: ArrayLike<number>;
  recorded: Map<InputId, Value | undefined>;
  clockMinutes: (step: number) => number | undefined;
};

/** `leavesAt` is the first step that the model cannot make; the sequence's length stands for its end. */
export type ReplayResult = { nats: number; leavesAt?: number; taken: Taken[] };

/** An exit on the likeliest way through, taken before `step`. `rule` is null for `otherwise` and for a task's own exits. */
type Taken = { step: number; node: NodeId; rule: string | null; to: NodeId | undefined };

type Trail = { last: Taken; before?: Trail };

/** One way in which the model could have produced the steps so far: where the walk stands, and what the unrecorded inputs can still be. */
type Hypothesis = {
  walk: Walk;
  open: Map<InputId, Chances>;
  weight: number;
  hasLeft: boolean;
  trail?: Trail;
};

const MOST_HYPOTHESES = 12;
const MOST_MOVES_IN_A_STEP = 12;
const NEGLIGIBLE = 1e-9;
/** Exits that the user made from nothing are trusted as if they had been counted this often. */
const ASSUMED_COUNT = 50;

export function replay(replayer: Replayer, { sequence, recorded, clockMinutes }: Observed): ReplayResult {
  const end = replayer.overall.length - 1;
  let hypotheses: Hypothesis[] = [
    { walk: startWalk(replayer.model), open: new Map(), weight: 1, hasLeft: false },
  ];
  const result: ReplayResult = { nats: 0, taken: [] };
  for (let step = 0; step <= sequence.length; step++) {
    const move = {
      step,
      from: sequence[step - 1] ?? end,
      to: sequence[step] ?? end,
      recorded,
      clock: () => clockMinutes(step),
    };
    const next = hypotheses.flatMap((hypothesis) => advance(replayer, hypothesis, move));
    const chance = sum(next.map(({ weight }) => weight));
    result.nats -= ln(chance);
    if (next.every(({ hasLeft }) => hasLeft)) result.leavesAt ??= step;
    hypotheses = next
      .sort((a, b) => Number(a.hasLeft) - Number(b.hasLeft) || b.weight - a.weight)
      .filter(
        ({ weight, hasLeft }, rank) => rank < MOST_HYPOTHESES && (!hasLeft || weight > NEGLIGIBLE * chance),
      );
    const kept = sum(hypotheses.map(({ weight }) => weight));
    for (const hypothesis of hypotheses) hypothesis.weight /= kept;
  }
  for (let { trail } = hypotheses[0]; trail; trail = trail.before) result.taken.push(trail.last);
  result.taken.reverse();
  return result;
}

type ObservedMove = {
  step: number;
  from: number;
  to: number;
  recorded: Observed["recorded"];
  clock: RuleContext["clockMinutes"];
};

/**
 * The hypotheses in which the observed task comes next. Each list of exits reserves a Witten-Bell share for unseen moves:
 * a rule's goes to the plain chain, and a task's own to the overall frequencies, exactly as the chain's does.
 */
function advance(replayer: Replayer, start: Hypothesis, move: ObservedMove): Hypothesis[] {
  const { model, after, overall } = replayer;
  const isEnd = move.to === overall.length - 1;
  if (move.step > 0 && move.from >= model.tasks.length) {
    // After a task that it does not have, the model knows no more than the chain.
    const walk = copyWalk(start.walk);
    jumpTo(walk, move.to);
    return [{ ...start, walk, weight: start.weight * after[move.from][move.to] }];
  }
  const made: Hypothesis[] = [];
  const pending = [{ hypothesis: start, moves: 0 }];
  for (const { hypothesis, moves } of pending) {
    const { walk } = hypothesis;
    const { planned, at } = currentCall(walk);
    const { node } = planned.nodes[at];
    const lists = listsAt(currentCall(walk));
    for (const { list, open, share } of applicableLists(replayer, hypothesis, move)) {
      const { targets } = lists[list];
      // A habit that reads an input which was not recorded does not hold.
      const chances = chancesOf(lists[list], walk, {
        input: (id) => move.recorded.get(id),
        clockMinutes: move.clock,
      });
      const probabilities = typeof chances === "string" ? lists[list].probabilities : chances;
      const isCorridor =
        targets.length === 1 &&
        planned.nodes[targets[0]].node.kind === "decision" &&
        node.kind !== "decision";
      const count = countOf(exitLists(node)[list]) || ASSUMED_COUNT;
      const surprise = isCorridor ? 0 : targets.length === 0 ? 1 : targets.length / (count + targets.length);
      const weight = hypothesis.weight * share;
      const rule = (node.kind === "decision" && node.rules[list]?.id) || null;
      const trailTo = (target: number): Trail => ({
        last: { step: move.step, node: node.id, rule, to: planned.nodes[target]?.node.id },
        before: hypothesis.trail,
      });
      const arrivals: Hypothesis[] = [];
      targets.forEach((target, exit) => {
        const { task, counter } = planned.nodes[target];
        const isPaired = planned.pairs.some(({ opens, closes }) =>
          [task, counter].some((each) => each === opens || each === closes),
        );
        if (task >= 0 && task !== move.to && !isPaired && !model.tasks[task].opens) return;
        const onward = {
          ...hypothesis,
          open,
          walk: copyWalk(walk),
          trail: trailTo(target),
          weight: weight * (1 - surprise) * probabilities[exit],
        };
        const started = moveTo(onward.walk, target);
        if (onward.walk.calls.length === 0 ? isEnd : started === move.to) arrivals.push(onward);
        else if (started < 0 && onward.walk.calls.length > 0) {
          const isWorthFollowing = moves < MOST_MOVES_IN_A_STEP && onward.weight > 1e-5 * start.weight;
          if (isWorthFollowing) pending.push({ hypothesis: onward, moves: moves + 1 });
        }
      });
      const fallback = node.kind === "decision" && node.rules.length > 0 ? after[move.from] : overall;
      const surprised = weight * surprise * fallback[move.to];
      if (arrivals.length > 0) arrivals[0].weight += surprised;
      else if (surprised > 0) {
        const jumped = copyWalk(walk);
        jumpTo(jumped, move.to);
        const target = isEnd ? planned.end : planned.nodes.findIndex(({ task }) => task === move.to);
        arrivals.push({ walk: jumped, open, trail: trailTo(target), weight: surprised, hasLeft: true });
      }
      made.push(...arrivals);
    }
  }
  // A model that loops without doing a task predicts nothing, so the task frequencies stand in.
  return made.length > 0
    ? merged(made)
    : [{ ...start, weight: start.weight * overall[move.to], hasLeft: true }];
}

/** Merges hypotheses that differ only in their path. The result has left the model only if all of them have. */
function merged(hypotheses: Hypothesis[]): Hypothesis[] {
  const distinct: Hypothesis[] = [];
  for (const hypothesis of hypotheses) {
    const call = hypothesis.walk.calls.at(-1);
    const same = distinct.find(
      ({ open, walk }) => open === hypothesis.open && walk.calls.at(-1)?.at === call?.at,
    );
    if (!same) distinct.push(hypothesis);
    else {
      const weight = same.weight + hypothesis.weight;
      if (same.hasLeft && !hypothesis.hasLeft) Object.assign(same, hypothesis);
      same.weight = weight;
    }
  }
  return distinct;
}

type Position = Pick<Hypothesis, "walk" | "open">;
type Branch = { list: number; open: Hypothesis["open"]; share: number };

/** Divides the values that an unrecorded input may have by the rule that each leads to. */
function applicableLists(replayer: Replayer, { walk, open }: Position, move: ObservedMove): Branch[] {
  const chooseWith = (trial?: { input: InputId; value: Value | undefined }) =>
    chooseList(walk, {
      clockMinutes: move.clock,
      input(id) {
        if (id === trial?.input) return trial.value;
        if (move.recorded.has(id)) return move.recorded.get(id);
        const chances = open.get(id);
        return chances?.length === 1 ? chances[0].value : PENDING;
      },
    });
  const input = chooseWith();
  if (typeof input === "number") return [{ list: input, open, share: 1 }];

  const chances = open.get(input) ?? replayer.chancesOf(input);
  const total = sum(chances.map(({ weight }) => weight));
  const groups = new Map<number | Chances[number], Chances>();
  for (const chance of chances) {
    const list = chooseWith({ input, value: chance.value });
    const key = typeof list === "number" ? list : chance;
    appendTo(groups, key, chance);
  }
  return [...groups].flatMap(([key, group]) => {
    const narrowed =
      group.length === chances.length && group.length > 1 ? open : new Map(open).set(input, group);
    const share = sum(group.map(({ weight }) => weight)) / total;
    if (typeof key === "number") return [{ list: key, open: narrowed, share }];
    const branches = applicableLists(replayer, { walk, open: narrowed }, move);
    return branches.map((branch) => ({ ...branch, share: branch.share * share }));
  });
}
