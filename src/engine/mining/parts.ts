// The pieces of a procedure that both methods build the same way.
import type { Input, InputId, InputTable } from "../model/input";
import type { ModelContent } from "../model/model";
import {
  type Cycle,
  END,
  type Exit,
  MAIN_PROCEDURE,
  type NodeId,
  nodeIdOf,
  type Procedure,
  type ProcedureNode,
  START,
} from "../model/procedure";
import { taskIdOf } from "../model/task";
import { compareText, listed } from "../text";
import type { Corpus } from "./corpus/corpus";
import type { FoundCycle } from "./loops";

/** A model before its tasks have been timed. */
export type Structure = Omit<ModelContent, "tasks">;

/** `tablesOf` counts its tables of inputs again, for some of the observations. */
export type Mined<Content> = { content: Content; tablesOf(part: Corpus): InputTable[] };

export function taskNodeIds(corpus: Corpus): NodeId[] {
  return corpus.taskNames.map((name) => nodeIdOf(taskIdOf(name)));
}

/** Commonest first. `counts[i]` is how often `targets[i]` came next. */
export function observedExits(counts: ArrayLike<number>, targets: NodeId[]): Exit[] {
  return targets
    .map((to, i) => ({ to, weight: counts[i], origin: "observed" as const, count: counts[i] }))
    .filter((exit) => exit.count > 0)
    .sort((a, b) => b.count - a.count || compareText(a.to, b.to));
}

/** "scan and give", or for more tasks "the scan loop". */
export function loopName(taskNames: string[]): string {
  return taskNames.length <= 2 ? listed(taskNames) : `the ${taskNames[0]} loop`;
}

/** The input that says how many passes of a loop to make, and its table from how many observations made each number. */
export function passesInput(
  id: InputId,
  subject: string,
  totals: Map<number, number>,
): { input: Input; table: InputTable } {
  const rows = [...totals].sort(([a], [b]) => a - b).map(([passes, count]) => ({ values: [passes], count }));
  const input: Input = { id, name: `passes of ${subject}`, type: "number", source: { kind: "observed" } };
  return { input, table: { inputs: [id], rows } };
}

export function cycleAnnotation(corpus: Corpus, cycle: FoundCycle, decisionPoint: NodeId): Cycle {
  const names = cycle.tasks.map((task) => corpus.taskNames[task]);
  return {
    id: `cycle:${names.toSorted(compareText).join("+")}`,
    decisionPoint,
    nodes: names.map((name) => nodeIdOf(taskIdOf(name))),
    evidence: [...cycle.passes]
      .sort(([a], [b]) => a - b)
      .map(([passes, observations]) => ({ passes, observations })),
  };
}

/** `exitsOf` is asked for each task's exits, and with the number of tasks for those of the start. */
export function mainProcedure(
  corpus: Corpus,
  exitsOf: (task: number) => Exit[],
  decisionPoints: ProcedureNode[],
  cycles: Cycle[],
): Procedure {
  const nodes: ProcedureNode[] = [
    { id: START, kind: "start", exits: exitsOf(corpus.taskNames.length) },
    ...corpus.taskNames.map((name, index): ProcedureNode => {
      const task = taskIdOf(name);
      return { id: nodeIdOf(task), kind: "task", task, exits: exitsOf(index) };
    }),
    ...decisionPoints,
    { id: END, kind: "end" },
  ];
  return { id: MAIN_PROCEDURE, name: "Main procedure", nodes, cycles, pairs: [] };
}
