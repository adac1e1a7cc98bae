// What a scenario asks for that turns out, once its models are played, not to be had.
import { misfitOf } from "../../model/groups/as-group";
import type { Model } from "../../model/model";
import { type SampledObservation, someObservations } from "../../model/play/observations";
import { listIdsOf, nodeOf, START } from "../../model/procedure";
import { changedModel, suitsChange } from "../../simulation/changes/changed-model";
import { resolveScenario } from "../../simulation/resolve";
import type { Change } from "../../simulation/scenario/change";
import type { Scenario } from "../../simulation/scenario/scenario";
import { changeSubject } from "./changes";
import { notice, type Problem } from "./problems";
import type { Known } from "./study";

function isReachedIn({ steps, decisions }: SampledObservation, change: Change, model: Model): boolean {
  if (change.do === "standard") return true;
  if (change.do === "duration" || change.do === "insert") {
    const id = change.do === "insert" ? change.before : change.task;
    return id === undefined || steps.some(({ task }) => task.id === id);
  }
  const node = nodeOf(
    model.procedures.find(({ id }) => id === change.procedure) ?? model.procedures[0],
    change.node,
  );
  if (node?.kind !== "decision")
    return change.node === START || steps.some((step) => step.node === change.node);
  return decisions.some(
    (each) =>
      each.node === node.id && (change.do === "rule" || listIdsOf(node).at(each.rule)?.rule === change.rule),
  );
}

/** Only of visits, since a shift's inputs come from its ward. */
function unreached({ kind, cast, changes = [] }: Scenario, models: Model[]): Change[] {
  let left = kind === "visits" ? changes : [];
  for (const { model: id, inputs = [] } of cast) {
    const own = models.find((each) => each.id === id);
    if (!own || left.length === 0) continue;
    const model = changedModel(own, inputs, changes);
    for (const each of someObservations(model)) {
      left = left.filter((change) => suitsChange(own, change) && !isReachedIn(each, change, model));
      if (left.length === 0) break;
    }
  }
  return left;
}

export function unplayable(scenario: Scenario, isSwept: boolean, known: Omit<Known, "scenarios">): Problem[] {
  const { id, name, cast, changes = [] } = scenario;
  const misfits = cast.flatMap(({ model: played, inputs }) => {
    const model = known.models.find((each) => each.id === played);
    return (model && misfitOf(model, inputs)) ?? [];
  });
  const raised = changes.filter((change) => change.do === "standard");
  const nudges =
    raised.length > 0 ? (resolveScenario(known, scenario).conduct ?? []).flatMap((each) => each.nudges) : [];
  const idle = raised.filter((change) =>
    nudges.every((nudge) => nudge.id !== change.id || nudge.chance === 0),
  );
  return [
    ...[...new Set(misfits)].map((message) => ({ message, scenarios: [id] })),
    ...(isSwept ? [] : unreached(scenario, known.models)).map((change) =>
      notice(
        `“${name}” never comes to what this changes, so it has no effect: ${changeSubject(change, known)}.`,
      ),
    ),
    ...idle.map((change) =>
      notice(
        `${isSwept ? "At the low end of the range" : `In “${name}”`}, ‘${changeSubject(change, known)}’ is kept that often already, so raising it changes nothing.`,
      ),
    ),
  ];
}
