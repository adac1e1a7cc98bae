// What a scenario asks for that turns out, once its models are played, not to be had.
import { misfitOf } from "../../model/groups/as-group";
import { resolveScenario } from "../../simulation/resolve";
import type { Scenario } from "../../simulation/scenario/scenario";
import { changeSubject } from "./changes";
import type { Problem } from "./problems";
import type { Known } from "./study";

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
    ...idle.map((change) => ({
      message: `${isSwept ? "At the low end of the range" : `In “${name}”`}, ‘${changeSubject(change, known)}’ is kept that often already, so raising it changes nothing.`,
      scenarios: [],
      measures: [],
    })),
  ];
}
