// What a scenario asks for that turns out, once its models are played, not to be had.
import { misfitOf } from "../../model/groups/as-group";
import { resolveScenario } from "../../simulation/resolve";
import type { Scenario } from "../../simulation/scenario/scenario";
import type { Problem } from "./problems";
import type { Known } from "./study";

export function unplayable(scenario: Scenario, known: Omit<Known, "scenarios">): Problem[] {
  const { id, name, cast, changes = [] } = scenario;
  const misfits = cast.flatMap(({ model: played, inputs }) => {
    const model = known.models.find((each) => each.id === played);
    return (model && misfitOf(model, inputs)) ?? [];
  });
  const raised = changes.filter((change) => change.do === "standard");
  const nudges =
    raised.length > 0 ? (resolveScenario(known, scenario).conduct ?? []).flatMap((each) => each.nudges) : [];
  const isIdle = raised.some((change) =>
    nudges.every((nudge) => nudge.id !== change.id || nudge.chance === 0),
  );
  const idle = `In “${name}” a standard is already kept as often as it is to be raised to, so that changes nothing.`;
  return [
    ...[...new Set(misfits)].map((message) => ({ message, scenarios: [id] })),
    // The low end of a range is meant to reach the present rate.
    ...(isIdle && !id.startsWith("sweep ") ? [{ message: idle, scenarios: [], measures: [] }] : []),
  ];
}
