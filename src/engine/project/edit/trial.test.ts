import { produce } from "immer";
import { expect, test } from "vitest";
import { mined } from "../../../testing/logs";
import { inputIdOf } from "../../model/input";
import { listOf, MAIN_PROCEDURE, nodeIdOf } from "../../model/procedure";
import { taskIdOf } from "../../model/task";
import { emptyProject } from "../document/project";
import { modelsWith, scenarioWith, withTrialKept } from "./trial";
import { withModel } from "./with-model";

const project = withModel(emptyProject("Round"), mined(["a b", "a c"]));
const [[model], [scenario]] = [project.models, project.scenarios];
const [member, input] = [scenario.cast[0].id, inputIdOf("isolation")];
const asking = { do: "set", member, input, asksFrom: { member, afterMs: 0, visit: 25 } };
const answering = {
  do: "answer",
  answer: { member, input, observation: 25, visit: 25, asked: 0, value: true },
};

test("asking the room is kept in the scenario, and leaves the model as it is", () => {
  const kept = withTrialKept(project, scenario.id, [asking, answering]);
  expect(kept.models).toBe(project.models);
  expect(kept.scenarios[0]).toMatchObject({ asks: [{ input, visit: 25 }], answers: [{ value: true }] });
});

test("fixing an input ends the asking for it, and going back to the model leaves nothing behind", () => {
  const fixing = { do: "set", member, input, value: false };
  const fixed = scenarioWith(scenario, [asking, answering, fixing]);
  expect([fixed.asks, fixed.answers, fixed.cast[0].inputs]).toEqual([
    undefined,
    undefined,
    [{ input, value: false }],
  ]);
  expect(scenarioWith(scenario, [asking, answering, fixing, { do: "set", member, input }])).toEqual(scenario);
});

test("a chance is changed only while the model still has that way", () => {
  const to = nodeIdOf(taskIdOf("b"));
  const { id: node } = model.procedures[0].nodes.find((each) =>
    listOf(model.procedures[0], { node: each.id })?.some((exit) => exit.to === to),
  );
  const trial = [{ do: "share", model: model.id, procedure: MAIN_PROCEDURE, list: { node }, to, share: 1 }];
  const exits = listOf(modelsWith([model], trial)[0].procedures[0], { node });
  expect(exits.filter(({ weight }) => weight > 0)).toMatchObject([{ to }]);
  const edited = [produce(model, ({ procedures }) => void procedures[0].nodes.splice(0))];
  expect(modelsWith(edited, trial)).toBe(edited);
});
