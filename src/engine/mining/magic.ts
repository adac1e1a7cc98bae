// The paper's method: every pass of a cycle leaves from a decision point and returns to it, and the rest is counted.

import type { InputId } from "../model/input";
import { anotherPass, type DecisionPoint, END, type NodeId } from "../model/procedure";
import { addTo } from "../stats/summary";
import { compareText } from "../text";
import { type Corpus, sequenceOf } from "./corpus/corpus";
import { cycleOfTasks, findCycles, passesIn } from "./cycles";
import { findLoops, type Loop } from "./loops";
import {
  cycleAnnotation,
  loopName,
  type Mined,
  mainProcedure,
  observedExits,
  passesInput,
  type Structure,
  taskNodeIds,
} from "./parts";

export function mineMagic(corpus: Corpus, maxCycle: number): Mined<Structure> {
  const loops = findLoops(corpus, findCycles(corpus, maxCycle));
  const keys = loops.map((loop) => loopKey(corpus, loop));
  const pointIds = keys.map((key) => `loop:${key}` as NodeId);
  const targets = [...taskNodeIds(corpus), END, ...pointIds];
  const { onward, entries, passTotals } = countMoves(corpus, loops);
  const firstPoint = corpus.taskNames.length + 1;

  const passesWith = (totals: Map<number, number>[]) =>
    loops.map((loop, i) => passesInput(`passes:${keys[i]}` as InputId, subjectOf(corpus, loop), totals[i]));
  const passes = passesWith(passTotals);
  const inputs = passes.map(({ input }) => input);
  const points = loops.map(
    (loop, i): DecisionPoint => ({
      id: pointIds[i],
      kind: "decision",
      name:
        loop.anchor === undefined
          ? `Repeat ${subjectOf(corpus, loop)}?`
          : `What next after ${corpus.taskNames[loop.anchor]}?`,
      rules: [anotherPass(inputs[i].id, observedExits(entries[i], targets), "observed")],
      otherwise: observedExits(onward[firstPoint + i], targets),
    }),
  );
  const cycles = loops.flatMap((loop, i) =>
    loop.cycles.map((cycle) => cycleAnnotation(corpus, cycle, pointIds[i])),
  );
  const procedure = mainProcedure(corpus, (task) => observedExits(onward[task], targets), points, cycles);
  return {
    content: { inputs, inputTables: passes.map(({ table }) => table), procedures: [procedure] },
    tablesOf: (part) => passesWith(countMoves(part, loops).passTotals).map(({ table }) => table),
  };
}

/** Nodes are numbered: the tasks, then the start (as a source) or the end (as a target), then the decision points. */
function countMoves(corpus: Corpus, loops: Loop[]) {
  const edge = corpus.taskNames.length;
  const row = () => new Uint32Array(edge + 1 + loops.length);
  const onward = Array.from(row(), row);
  const entries = loops.map(row);
  const passTotals = loops.map(() => new Map<number, number>());
  const sets = loops.flatMap((loop) => loop.cycles.map((cycle) => cycle.tasks));
  const cycleOf = cycleOfTasks(corpus, sets);
  const loopOfCycle = loops.flatMap((loop, i) => loop.cycles.map(() => i));
  const anchored = corpus.taskNames.map((_, task) => loops.findIndex((loop) => loop.anchor === task));

  for (let observation = 0; observation < corpus.members.length; observation++) {
    const sequence = sequenceOf(corpus, observation);
    const passes = passesIn(corpus, observation, cycleOf);
    const made = new Map<number, number>();
    let at = edge;
    const go = (to: number) => {
      onward[at][to]++;
      at = to;
    };
    const reach = (loop: number) => {
      if (at !== edge + 1 + loop) go(edge + 1 + loop);
      addTo(made, loop, 0);
    };
    for (let step = 0, next = 0; step < sequence.length; step++) {
      const task = sequence[step];
      const pass = passes[next];
      if (!pass || step < pass.first) {
        go(task);
        if (anchored[task] >= 0) reach(anchored[task]);
        continue;
      }
      const loop = loopOfCycle[pass.cycle];
      if (step === pass.first) {
        reach(loop);
        addTo(made, loop);
        entries[loop][task]++;
        at = task;
      } else go(task);
      if (step + 1 === pass.end) {
        if (sequence[pass.end] === undefined || sequence[pass.end] !== loops[loop].anchor) reach(loop);
        next++;
      }
    }
    go(edge);
    for (const [loop, total] of made) addTo(passTotals[loop], total);
  }
  return { onward, entries, passTotals };
}

/** Names a loop by its content, so that mining again gives its decision point the same id. */
function loopKey({ taskNames }: Corpus, loop: Loop): string {
  const tasks = loop.anchor === undefined ? loop.cycles.flatMap((cycle) => cycle.tasks) : [loop.anchor];
  return tasks.map((task) => taskNames[task]).sort(compareText)[0];
}

function subjectOf({ taskNames }: Corpus, loop: Loop): string {
  return loopName(loop.cycles.flatMap((cycle) => cycle.tasks).map((task) => taskNames[task]));
}
