// How a model must lean among its takes to keep the protocol as it was observed, and still do each task as often.
import { getOrInsert, memoised } from "../../maps";
import { asMined, isEdited } from "../../model/as-mined";
import { type Fixed, groupWith, keyOfSample } from "../../model/groups/fixed";
import type { Model } from "../../model/model";
import { someObservations } from "../../model/play/observations";
import { planOf } from "../../model/play/plan";
import { keyOfPaths } from "../../model/play/tuning";
import { exitLists, isTyped } from "../../model/procedure";
import type { AuditedSample } from "../../protocol/audited";
import { bound, isCompliance, totalTallies } from "../../protocol/bound";
import type { Protocol } from "../../protocol/protocol";
import { vocabularyOfModel } from "../../protocol/vocabulary";
import { chancesInSets, type Margin, rakedSlopes } from "../../stats/raking";
import { randomStream } from "../../stats/random";
import { addTo, average } from "../../stats/summary";
import type { Change } from "../scenario/change";
import { type Leaning, rehearsed, type Stage, scoreOf, TAKES, type Take, TRAITS } from "../scenario/takes";
import { changedModel } from "./changed-model";

/** Visits are rehearsed until they have so many steps. With fewer than the fewest, the slopes would follow chance. */
const REHEARSED = { steps: 250_000, fewest: 300, most: 1500 };
/** The commonest tasks are each held. The rest are held together, by the number of steps. */
const MOST_TASKS_HELD = 40;
const CAUTION = { observed: 0.003, held: 0.001 };
/** A model that is this near in every measure is played as it is: a share in points, and a count as a part of it. */
const NEAR_ENOUGH = { share: 0.02, count: 0.04 };

type Figures = AuditedSample["figures"];
type Slopes = Leaning["slopes"];

/** Its tasks, as indexes into the model's, and how much it counts. */
export type Visit = { tasks: number[]; weight: number };

function takesOn(stage: Stage): Take[] {
  const takes: Take[] = [];
  for (
    let [visit, steps] = [0, 0];
    visit < (steps < REHEARSED.steps ? REHEARSED.most : REHEARSED.fewest);
    visit++
  ) {
    const occasion = { stream: (use: string) => randomStream(0, visit, use) };
    for (let take = 0; take < TAKES; take++) {
      takes.push(rehearsed(stage, occasion, take));
      steps += takes[takes.length - 1].tasks.length + 1;
    }
  }
  return takes;
}

const scoresOf = (takes: Take[], slopes: Slopes) => Float64Array.from(takes, (take) => scoreOf(take, slopes));

export const visitsOfModel = memoised((model: Model): Visit[] => {
  const { taskIndexes } = planOf(model);
  return Array.from(someObservations(model), ({ steps }) => ({
    tasks: steps.map(({ task }) => taskIndexes.get(task.id) ?? 0),
    weight: 1,
  }));
});

export const visitsOfLeaning = memoised((leaning: Leaning): Visit[] => {
  const takes = takesOn(leaning);
  const { chances } = chancesInSets(scoresOf(takes, leaning.slopes), TAKES);
  return takes.map(({ tasks }, take) => ({ tasks, weight: chances[take] }));
});

function stageOf(model: Model, protocol: Protocol): Stage {
  const nodes = model.procedures.flatMap((each) => each.nodes);
  return {
    model,
    protocol: bound(protocol, vocabularyOfModel(model)),
    watched: nodes.flatMap((node) => (exitLists(node).flat().some(isTyped) ? node.id : [])),
  };
}

function isNearEnough({ model, protocol }: Stage, figures: Figures): boolean {
  const sequences = visitsOfModel(model).map(({ tasks }) => tasks);
  return [...totalTallies(sequences.map((tasks) => [protocol, tasks]))].every(([id, [amount, outOf]]) => {
    const allowed = isCompliance(id) ? NEAR_ENOUGH.share : NEAR_ENOUGH.count * figures[id];
    // A measure that never applies, in runs or in the observations, gives NaN.
    return !(Math.abs(amount / outOf - figures[id]) > allowed);
  });
}

/** `toward` are the slopes that bring the measures to the figures, and `slopes` add those that hold the rest in place. */
function raked(
  stage: Stage,
  figures: Figures,
  given: Slopes = new Map(),
): Record<"toward" | "slopes", Slopes> {
  const takes = takesOn(stage);
  const totals = new Map<string, number>();
  for (const { traits } of takes) for (const [trait, value] of traits) addTo(totals, trait, value);
  const valuesOf = (trait: string) => Float64Array.from(takes, ({ traits }) => traits.get(trait) ?? 0);
  const measures = Object.keys(figures).filter((id) => totals.get(TRAITS.outOf(id)));
  const rarer = stage.model.tasks
    .map((_, task) => TRAITS.task(task))
    .sort((a, b) => (totals.get(b) ?? 0) - (totals.get(a) ?? 0))
    .slice(MOST_TASKS_HELD);
  const held = [...totals.keys()].filter(
    (trait) => !trait.startsWith(TRAITS.amount("")) && !rarer.includes(trait),
  );
  const margins = [
    ...measures.map((id): Margin => {
      const outOf = valuesOf(TRAITS.outOf(id));
      const values = valuesOf(TRAITS.amount(id)).map((amount, take) => amount - figures[id] * outOf[take]);
      return { values, wanted: 0, caution: CAUTION.observed };
    }),
    ...held.map(valuesOf).map((values) => ({ values, wanted: average(values), caution: CAUTION.held })),
  ];
  const found = rakedSlopes(margins, scoresOf(takes, given), TAKES);
  const toward = new Map(given);
  for (const [margin, id] of measures.entries())
    toward.set(TRAITS.amount(id), found[margin]).set(TRAITS.outOf(id), -figures[id] * found[margin]);
  const slopes = new Map(toward);
  for (const [margin, trait] of held.entries()) addTo(slopes, trait, found[measures.length + margin]);
  return { toward, slopes };
}

/** Each model's leaning, given that of the model as it was mined. What does not alter the paths alters no slope. */
function leaningsFrom(
  mined: Model,
  protocol: Protocol,
  figures: Figures,
): (model: Model) => Leaning | undefined {
  const stage = stageOf(mined, protocol);
  const isTooLong = visitsOfModel(mined).length < REHEARSED.fewest;
  if (isTooLong || isNearEnough(stage, figures)) return () => undefined;
  const { toward, slopes } = raked(stage, figures);
  const byPaths = new Map([[keyOfPaths(mined), slopes]]);
  return memoised((model: Model) => {
    const own = stageOf(model, protocol);
    return { ...own, slopes: getOrInsert(byPaths, keyOfPaths(model), () => raked(own, {}, toward).slopes) };
  });
}

const leaningsOf = memoised((_: Model) => new Map<string, ReturnType<typeof leaningsFrom>>());

/**
 * For `own` with these inputs fixed and with a scenario's changes. The leaning is found without edits or
 * changes, which it would otherwise undo. Finding it takes a second or two.
 */
export function leaningOf(
  own: Model,
  fixed: readonly Fixed[],
  changes: readonly Change[],
  { protocol, audited }: { protocol: Protocol; audited: readonly AuditedSample[] },
): Leaning | undefined {
  const groups = fixed.filter((each) => groupWith(own, each));
  const { figures } = audited.find(({ key }) => key === keyOfSample(own, groups)) ?? {};
  if (!figures) return undefined;
  const mined = changedModel((isEdited(own) && asMined(own)) || own, groups, []);
  const leanings = getOrInsert(leaningsOf(mined), JSON.stringify([protocol, figures]), () =>
    leaningsFrom(mined, protocol, figures),
  );
  return leanings(changedModel(own, fixed, changes));
}
