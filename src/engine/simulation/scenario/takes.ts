// A model keeps which step follows which, and only some of what lies further apart, so it can misjudge a standard that
// spans a visit. Then each visit is rehearsed several times, and the take that is played is chosen with a leaning
// toward what was observed. Every take is a path of the model.

import { getOrInsert, memoised } from "../../maps";
import type { Model } from "../../model/model";
import type { InputValues } from "../../model/play/draw-inputs";
import { DrawnInputs } from "../../model/play/drawn-inputs";
import { OPENING_MINUTE } from "../../model/play/observations";
import { planOf } from "../../model/play/plan";
import { type Move, startWalk } from "../../model/play/stepper";
import { playWithoutWorld } from "../../model/play/without-world";
import { END, type NodeId, START } from "../../model/procedure";
import { type BoundProtocol, talliesOf } from "../../protocol/bound";
import { ln } from "../../stats/math";
import type { Random } from "../../stats/random";
import { addTo, indexOfLargest } from "../../stats/summary";

export const TAKES = 8;

/** `watched` are the nodes whose exits count among a take's traits. */
export type Stage = { model: Model; protocol: BoundProtocol; watched: NodeId[] };

/** Each unit of a trait adds its slope to the logarithm of a take's odds. */
export type Leaning = Stage & { slopes: Map<string, number> };

/** `stream` gives the visit's random streams, each from its start. */
export type Occasion = { stream: (use: string) => Random; minute?: number; given?: InputValues };

export type Take = { tasks: number[]; traits: Map<string, number> };

export const TRAITS = {
  steps: "steps",
  task: (index: number) => `task ${index}`,
  exit: (from: NodeId, rule: number, to: NodeId) => `exit ${from}\n${rule}\n${to}`,
  amount: (measure: string) => `amount ${measure}`,
  outOf: (measure: string) => `out of ${measure}`,
};

const pathOf = (take: number) => (take === 0 ? "path" : `path ${take}`);

/** With no world. All takes of a visit have the same inputs. */
export function playTake(
  model: Model,
  { stream, minute = OPENING_MINUTE, given }: Occasion,
  path: Random,
  onMove: (move: Move) => void,
): void {
  const inputs = new DrawnInputs(model, stream("inputs"));
  playWithoutWorld(startWalk(model), { inputs, given, path, clockMinutes: () => minute }, onMove);
}

export function rehearsed({ model, protocol, watched }: Stage, occasion: Occasion, take: number): Take {
  const { tasks, traits }: Take = { tasks: [], traits: new Map() };
  const { taskIndexes } = planOf(model);
  let at = START;
  playTake(model, occasion, occasion.stream(pathOf(take)), (move) => {
    const next = move.kind === "task" ? move.node : END;
    if (watched.includes(at)) addTo(traits, TRAITS.exit(at, -1, move.decisions.at(0)?.node ?? next));
    for (const { node, rule, to } of move.decisions)
      if (watched.includes(node)) addTo(traits, TRAITS.exit(node, rule, to));
    if (move.kind === "task") tasks.push(taskIndexes.get(move.task.id) ?? 0);
    at = next;
  });
  for (const task of tasks) addTo(traits, TRAITS.task(task));
  traits.set(TRAITS.steps, tasks.length);
  for (const [id, [amount, outOf]] of talliesOf(protocol, tasks))
    traits.set(TRAITS.amount(id), amount).set(TRAITS.outOf(id), outOf);
  return { tasks, traits };
}

export function scoreOf({ traits }: Take, slopes: Leaning["slopes"]): number {
  let score = 0;
  for (const [trait, value] of traits) score += value * (slopes.get(trait) ?? 0);
  return score;
}

/** A study plays each visit again in like scenarios, and with other durations. */
const chosenUnder = memoised((_: Leaning) => new Map<string, number>());

/** The stream that the visit's path is drawn from. Each take has luck of its own, so like scenarios choose alike. */
export function chosenPath(leaning: Leaning | undefined, occasion: Occasion): Random {
  const { stream, minute, given = [] } = occasion;
  if (!leaning) return stream(pathOf(0));
  const luck = stream("take");
  const chosen = getOrInsert(chosenUnder(leaning), JSON.stringify([luck(), minute, ...given]), () =>
    indexOfLargest(
      Array.from(
        { length: TAKES },
        (_, take) => scoreOf(rehearsed(leaning, occasion, take), leaning.slopes) - ln(-ln(1 - luck())),
      ),
    ),
  );
  return stream(pathOf(chosen));
}
