// The habits of a mined procedure, in the model's own terms.

import { type Cue, type Habit, type Habits, isTentative, strengthOf } from "../../model/habit";
import { cueHolds } from "../../model/play/cues";
import type { Exit } from "../../model/procedure";
import {
  END,
  exitLists,
  type NodeId,
  type Procedure,
  START,
  totalWeight,
  withLists,
} from "../../model/procedure";
import { exp } from "../../stats/math";
import { sum } from "../../stats/summary";
import type { Corpus } from "../corpus/corpus";
import type { Move } from "../corpus/moves";
import { conditionOf } from "../questions/conditions";
import { branchOf, type Test } from "../questions/features";
import type { Routes } from "../questions/routes";
import type { Candidate, Scope } from "./candidates";
import { Chances, type Lists } from "./chances";
import { evidenceFor } from "./evidence";
import { fitHabits } from "./fit";
import { prerequisitesOf } from "./prerequisites";

/** Cues speak only of the tasks that most observations have. */
const MOST_TASKS_SPOKEN_OF = 40;
const OFTEN_REPEATED = 0.3;
/** The factor on a task outside the only group that was seen to do it. */
const NEVER_SEEN = 0.002;
const MOST_CHANCES = 200_000;

export const rounded = (factor: number): number => Number(factor.toPrecision(3));

/** The end, and the tasks that it follows more often than not. */
export function closingNodes({ nodes }: Procedure): Set<NodeId> {
  const closes = (exits: Exit[]) =>
    2 * totalWeight(exits.filter(({ to }) => to === END)) > totalWeight(exits);
  return new Set([
    END,
    ...nodes.flatMap((node) => (node.kind === "task" && closes(node.exits) ? node.id : [])),
  ]);
}

function cueOf({ cue }: Candidate, ids: NodeId[], taskNames: string[]): Cue {
  if ("feature" in cue) return { kind: "condition", condition: conditionOf(cue, taskNames) };
  const [node, other] = [ids[cue.a] ?? START, ids[cue.b]];
  switch (cue.kind) {
    case "done":
      return { kind: "done", node, times: cue.b };
    case "waiting":
      return { kind: "waiting", nodes: cue.all.map((task) => ids[task]) };
    case "neither":
      return { kind: "neither", node, other };
    case "twoAfter":
      return { kind: "after", node };
    case "after":
      return { kind: "after", node, other };
    case "behind":
      return { kind: "behind", node };
    case "length":
      return { kind: "length", steps: cue.a };
    default:
      return { kind: "since", node, other };
  }
}

function comesOnlyWith({ task, cue }: Candidate, moves: Move[]): boolean {
  return moves.every(
    (move) => move.to !== task || ("feature" in cue ? branchOf([cue], move) === 0 : cueHolds(cue, move)),
  );
}

/** Whole observations, evenly spaced, whose moves have no more than `MOST_CHANCES` exits between them. */
function affordable(moves: Move[], lists: Lists): Move[] {
  const stride = Math.ceil(sum(moves.map(({ from }) => lists[from].length)) / MOST_CHANCES);
  return moves.filter(({ member }) => member % stride === 0);
}

/** `procedure` is given back with its tilts. `tests` are those that habits put to columns. */
export type FoundHabits = { habits: Habits; procedure: Procedure; tests: Test[] };

type Searched = Pick<Scope, "pairs" | "features"> & { moves: Move[] };

export function findHabits(
  corpus: Corpus,
  searched: Searched,
  routes: Routes,
  procedure: Procedure,
): FoundHabits | undefined {
  const { taskNames, offsets } = corpus;
  const [start, ...steps] = procedure.nodes.filter(({ kind }) => kind === "start" || kind === "task");
  const points = procedure.nodes.filter(({ kind }) => kind === "decision");
  const ids = [...steps.map(({ id }) => id), END, ...points.map(({ id }) => id)];
  const exits = [...steps, start, ...points].flatMap(exitLists);
  const lists = exits.map((list) => list.map(({ to, weight }) => ({ exit: ids.indexOf(to), count: weight })));
  const table = new Chances(affordable(searched.moves, lists), routes, lists);

  const [once, twice] = [0, 1].map((before) => {
    const counts = taskNames.map(() => 0);
    for (const { to, times } of searched.moves) if (to < counts.length && times[to] === before) counts[to]++;
    return counts;
  });
  const tasks = [...once.keys()].sort((a, b) => once[b] - once[a]).slice(0, MOST_TASKS_SPOKEN_OF);
  const repeated = tasks.filter((task) => twice[task] >= OFTEN_REPEATED * once[task]);
  const fitted = fitHabits(
    table,
    { ...searched, tasks, repeated, closing: [...closingNodes(procedure)].map((id) => ids.indexOf(id)) },
    prerequisitesOf(searched.moves, taskNames.length, tasks),
  );
  if (fitted.length === 0) return undefined;

  // Each habit is scaled so that switching it off makes its task neither commoner nor rarer overall.
  const scales = ids.map(() => 1);
  const list = fitted.map((candidate): Habit => {
    const { task, log } = candidate;
    const average = exp(table.neutralLog(task, candidate));
    scales[task] *= average;
    const [when, counted] = [cueOf(candidate, ids, taskNames), evidenceFor(candidate, table)];
    const evidence =
      counted.otherwise.count === 0 && comesOnlyWith(candidate, searched.moves)
        ? { ...counted, isOnly: true }
        : counted;
    const [factor, otherwise] = [exp(log) / average, 1 / average];
    const habit = { node: ids[task], when, factor: rounded(factor), otherwise: rounded(otherwise), evidence };
    // Other habits may explain the absence in the data, but a run that strays must still keep to the group.
    const isBarred = when.kind === "condition" && "isOnly" in evidence && !isTentative(habit);
    return isBarred ? { ...habit, otherwise: rounded(Math.min(otherwise, NEVER_SEEN * factor)) } : habit;
  });
  const nodes = procedure.nodes.map((node) =>
    withLists(node, (own) => {
      const index = exits.indexOf(own);
      if (own.length < 2) return own;
      return own.map((exit, i) => ({
        ...exit,
        tilt: exp(table.tilts[index][i].log) * scales[lists[index][i].exit],
      }));
    }),
  );
  let longest = 0;
  for (let member = 1; member < offsets.length; member++)
    longest = Math.max(longest, offsets[member] - offsets[member - 1]);
  return {
    habits: {
      list: list.sort((a, b) => strengthOf(b) - strengthOf(a)),
      nodes: steps.map(({ id }) => id),
      mostSteps: Math.ceil(1.5 * longest) + 20,
    },
    procedure: { ...procedure, nodes },
    tests: fitted.flatMap(({ cue }) => ("feature" in cue ? cue : [])),
  };
}
