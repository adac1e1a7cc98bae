import { expect, test } from "vitest";
import { withHabits } from "../../../testing/exported-models";
import { play } from "../../model/play/run-counts";
import { sampleObservations } from "../../model/play/sample";
import { changedModel } from "./changed-model";

const pathsOf = (model) =>
  Array.from(sampleObservations(model, { count: 300, seed: 1, timed: false }), ({ steps }) =>
    steps.map(({ node }) => node),
  );

test("the graph beside the stage has the edited model's shares, though a worker is sent a copy", () => {
  const model = withHabits();
  expect(play(structuredClone(changedModel(model, [], []))).counts).toEqual(play(model).counts);
});

test("a change of duration moves no path, and a changed share is tuned for", () => {
  const model = withHabits();
  const slower = changedModel(model, [], [{ do: "duration", task: "task:look", meanMs: 90_000 }]);
  expect(pathsOf(slower)).toEqual(pathsOf(model));

  const share = { do: "share", procedure: "main", node: "task:look", to: "task:ask", share: 0.8 };
  const next = pathsOf(changedModel(model, [], [share])).flatMap((path) =>
    path.filter((_, at) => path[at - 1] === "task:look"),
  );
  expect(next.filter((node) => node === "task:ask").length / next.length).toBeCloseTo(0.8, 1);
});
