import { expect, test } from "vitest";
import { imported } from "../../testing/files";
import { blankModel, inTurn } from "../model/edit/editing";
import { addTask, changeTask, insertTask } from "../model/edit/nodes";
import { connect, removeTransitions } from "../model/edit/transitions";
import { sampleObservations } from "../model/play/sample";
import { describeModel } from "../model/reading/describe";
import { mean } from "../stats/distribution";
import { measureDrawing } from "./measure-drawing";

test("a drawn model takes the observed shares and durations, and keeps its arrows and a typed duration", async () => {
  const bare = inTurn(...["wash", "give", "ask"].map((name) => addTask({ name })))(blankModel(), "main");
  const [wash, give, ask] = bare.procedures[0].nodes
    .filter(({ kind }) => kind === "task")
    .map(({ id }) => id);
  const arrows = [
    ["start", wash],
    [wash, give],
    [wash, ask],
    [give, "end"],
    [ask, "end"],
  ];
  const typed = { ms: { family: "fixed", value: 7000 }, origin: "edited" };
  const drawn = inTurn(
    ...arrows.map(([from, to]) => connect({ from, to })),
    removeTransitions([{ from: "start", to: "end" }]),
    changeTask(bare.tasks[1].id, { duration: typed }),
  )(bare, "main");
  const rows = ["give", "give", "give", "ask", "chat"].map(
    (task, visit) => `${visit},wash,0,40\n${visit},${task},50,110`,
  );
  const { model, missing } = measureDrawing(
    drawn,
    (await imported(`visit,task,start,end\n${rows.join("\n")}`)).log,
  );

  expect(describeModel(model).transitions.filter(({ from }) => from === "wash")).toEqual([
    { from: "wash", to: "give", probability: 0.75 },
    { from: "wash", to: "ask", probability: 0.25 },
  ]);
  expect(model.tasks.map(({ duration }) => mean(duration.ms))).toEqual([40_000, 7000, 60_000]);
  expect(missing).toEqual(["chat"]);

  // Its steps are the data's now, and one that is put before them is not.
  const waitsIn = (played) =>
    [...sampleObservations(played, { count: 1, seed: 1 })][0].steps.map(
      ({ startMs }, at, steps) => startMs - (steps[at - 1]?.endMs ?? 0),
    );
  const waiting = changeTask(bare.tasks[0].id, { wait: model.tasks[1].wait })(model, "main");
  expect(waitsIn(waiting)).toEqual([0, 10_000]);
  expect(waitsIn(insertTask({ name: "ask" }, { node: wash })(waiting, "main"))).toEqual([0, 0, 10_000]);
});
