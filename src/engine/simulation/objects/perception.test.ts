import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { fetchLog } from "../../../examples/fetch";
import { mined, sequencesOf, timesIn } from "../../../testing/logs";
import { fixed, resolvedFor, sequencesIn } from "../../../testing/runs";
import { builtExample } from "../../../testing/shared";
import { problemsOf } from "../../model/edit/problems";
import { mergeMined } from "../../model/merge/merge-mined";
import { readProjectFile, writeProjectFile } from "../../project/project-file";
import { looseEnds } from "../loose-ends";
import { resolveScenario } from "../resolve";
import { playedThrough, startRun } from "../run";
import { renameAttribute } from "../scenario/edit-world";
import { valueAt } from "../trace/history";

const DUE = { attribute: "due" };
const PERCEIVED = { kind: "perceived", ...DUE, fallback: { kind: "fixed", value: 0 } };
const LOWER = { ...DUE, how: "lower", value: 1 };

/** She greets, then gives for as long as the input is above zero. Patients 1 and 2 have 3 and 1 due. */
function round({
  source = PERCEIVED,
  effects = { give: [LOWER] },
  hidden,
  member,
  greetAt = "bedside",
} = {}) {
  const model = mined(["greet give chart leave", "greet give chart give chart leave"], { method: "magic" });
  return produce(
    resolvedFor(model, { length: { observations: 2 } }, "ward"),
    ({ models: [draft], scenario }) => {
      draft.inputs[0].source = source;
      draft.procedures[0].nodes.find((node) => node.kind === "decision").rules[0].when = [
        { left: { kind: "input", input: model.inputs[0].id }, is: ">", right: { kind: "literal", value: 0 } },
      ];
      for (const task of draft.tasks) {
        Object.assign(task, {
          effects: effects[task.name],
          duration: fixed(10_000),
          wait: fixed(0),
          durationIncludesTravel: false,
        });
        task.staging.place = { greet: greetAt, leave: "corridor" }[task.name] ?? "bedside";
      }
      scenario.kinds[0].attributes = [
        { name: "due", value: 1, hidden },
        { name: "calling", value: false },
      ];
      scenario.objects[0].values = [{ ...DUE, value: 3 }];
      Object.assign(scenario.cast[0], member);
    },
  );
}

const doses = (resolved, trace = playedThrough(resolved)) =>
  sequencesIn(resolved, trace).map((tasks) => tasks.filter((task) => task === "give").length);

describe("a perceived input", () => {
  test("follows what tasks do to this visit's patient, and is kept as the reason for each decision", () => {
    const resolved = round();
    const trace = playedThrough(resolved);
    const [{ decisions, reasons, inputs }] = trace.agents;
    expect(doses(resolved, trace)).toEqual([3, 1]);
    expect(Array.from(decisions.reasons, (index) => reasons[index][0].left)).toEqual(
      [3, 2, 1, 0, 1, 0].map((value) => ({ value, from: "perceived" })),
    );
    expect(inputs.map((values) => [...values.values()])).toEqual([[3], [1]]);
    expect([1, 2, 3].map((n) => valueAt(trace.truth, `patient-${n}`, "due", trace.endMs).value)).toEqual([
      0, 0, 1,
    ]);
  });

  test("counts down from its fallback where there is no world", () => {
    const [model] = round({ source: { ...PERCEIVED, fallback: { kind: "fixed", value: 4 } } }).models;
    expect([problemsOf(model), timesIn(sequencesOf(model, 1)[0], "give")]).toEqual([[], 4]);
  });

  test("is not seen from the corridor, unless she knows everything", () => {
    expect(doses(round({ greetAt: "corridor" }))).toEqual([0, 0]);
    expect(doses(round({ greetAt: "corridor", member: { knowledge: "world" } }))).toEqual([3, 1]);
  });

  test("is known to someone who shares with whoever saw it", () => {
    const secondKnows = (knowledge) => {
      const resolved = produce(round({ member: { knowledge } }), ({ scenario: { cast }, models }) => {
        cast.push({ ...cast[0], id: "second", subjects: ["patient-8"] });
        models.push(models[0]);
      });
      const trace = playedThrough(resolved);
      return valueAt(trace.agents[1].beliefs, "patient-1", "due", trace.endMs)?.value;
    };
    expect([secondKnows("own"), secondKnows("shared")]).toEqual([undefined, 0]);
  });

  test("that is hidden has to be found out", () => {
    expect(doses(round({ hidden: true }))).toEqual([0, 0]);
    expect(
      doses(round({ hidden: true, effects: { greet: [{ ...LOWER, how: "learn" }], give: [LOWER] } })),
    ).toEqual([3, 1]);
  });
});

describe("a delayed effect", () => {
  const CALL = { attribute: "calling", how: "set", value: true };
  const calling = (effects) => {
    const trace = playedThrough(round({ effects: { give: [LOWER], ...effects } }));
    const at = (history) => valueAt(history, "patient-1", "calling", trace.endMs);
    return { truth: at(trace.truth), belief: at(trace.agents[0].beliefs), steps: trace.agents[0].steps };
  };

  test("happens on time behind her back, so that her belief goes stale", () => {
    const { truth, belief, steps } = calling({ leave: [{ ...CALL, afterMs: 5000 }] });
    expect([truth, belief.value]).toEqual([{ value: true, sinceMs: steps.endMs[7] + 5000 }, false]);
  });

  test("is known at once if it makes a noise", () => {
    const { truth, belief } = calling({ leave: [{ ...CALL, afterMs: 5000, noise: "bell" }] });
    expect(belief).toEqual(truth);
  });

  test("is called off when its condition stops holding", () => {
    const whileUntreated = (afterMs) =>
      calling({ greet: [{ ...CALL, afterMs, while: { ...DUE, value: 3 } }] }).truth.value;
    expect([whileUntreated(9000), whileUntreated(11_000)]).toEqual([true, false]);
  });
});

describe("an input that is asked for", () => {
  const asking = (everyTime) =>
    round({ source: { kind: "ask", everyTime, fallback: { kind: "fixed", value: 0 } }, effects: {} });
  function answering(resolved, values) {
    const run = startRun(resolved, { attended: true });
    run.advance();
    const trace = run.trace();
    if (values.length === 0) return { trace, resolved };
    const answers = [...(resolved.scenario.answers ?? []), { ...trace.question, value: values[0] }];
    return answering({ ...resolved, scenario: { ...resolved.scenario, answers } }, values.slice(1));
  }

  test("stops an attended run at its decision point, and takes the fallback in any other", () => {
    const { trace } = answering(asking(), []);
    expect(trace.question).toMatchObject({ observation: 0, asked: 0, node: expect.stringMatching(/^loop:/) });
    expect([...trace.agents[0].steps.endMs]).toEqual([trace.endMs]);
    expect(doses(asking())).toEqual([0, 0]);
  });

  test("puts no question before the time from which the presenter chose to be asked", () => {
    const resolved = asking();
    const asksAfterMs = playedThrough(resolved).agents[0].observations.startMs[1] - resolved.scenario.startMs;
    const { trace } = answering({ ...resolved, scenario: { ...resolved.scenario, asksAfterMs } }, []);
    expect(trace.question).toMatchObject({ observation: 1, asked: 0 });
  });

  test("follows the answers, which an unattended run then repeats", () => {
    const { trace, resolved } = answering(asking(true), [1, 1, 0, 1, undefined]);
    expect([trace.question, doses(resolved, trace)]).toEqual([undefined, [2, 1]]);
    expect(playedThrough(resolved)).toEqual(trace);
  });
});

test("a missing attribute is named and skipped, and a renamed one is followed everywhere", () => {
  const resolved = round();
  const { scenario, models, site } = resolved;
  const broken = produce(resolved, (draft) => void draft.scenario.kinds[0].attributes.shift());
  expect(looseEnds(broken)).toEqual([
    expect.stringMatching(/^“give” needs “due”/),
    expect.stringMatching(/fallback is used/),
  ]);
  expect(doses(broken)).toEqual([0, 0]);
  const rename = (to) =>
    produce({ sites: [site], models, scenarios: [scenario] }, (draft) =>
      renameAttribute(draft, "patient", "due", to),
    );
  const project = rename("pills");
  const renamed = resolveScenario(project, project.scenarios[0]);
  expect([renamed.scenario.kinds[0].attributes[0].name, looseEnds(renamed), doses(renamed)]).toEqual([
    "pills",
    [],
    [3, 1],
  ]);
  for (const taken of ["calling", "location"]) expect(() => rename(taken)).toThrow("is taken");
});

test("kinds that inherit from each other are refused", () => {
  expect(() =>
    playedThrough(produce(round(), ({ scenario }) => void scenario.kinds[0].parents.push("patient"))),
  ).toThrow("inherits from itself");
});

async function example(name, change = () => {}) {
  const project = produce(
    readProjectFile(writeProjectFile((await builtExample(name)).project), name),
    change,
  );
  const resolved = resolveScenario(project, project.scenarios[0]);
  expect([...looseEnds(resolved), ...problemsOf(project.models[0])]).toEqual([]);
  const trace = playedThrough(resolved);
  return { project, trace, tasks: sequencesIn(resolved, trace).flat(), steps: trace.agents[0].steps };
}

describe("the fetch example", () => {
  test("chases exactly when the owner has not got the ball", async () => {
    const { trace, tasks, steps } = await example("fetch");
    const moves = tasks.flatMap((task, step) =>
      task === "go-out"
        ? []
        : `${task}: ${valueAt(trace.truth, "ball", "held by", steps.chosenMs[step]).value === "Owner" ? "has it" : "has not"}`,
    );
    expect(new Set(moves)).toEqual(new Set(["throw-ball: has it", "go-in: has it", "chase-dog: has not"]));
    expect(tasks.join(" ")).toMatch("throw-ball throw-ball");
  });

  test("with no world, chases as often as was observed", async () => {
    const [model] = (await example("fetch")).project.models;
    const chasesAThrow = (each) => {
      const tasks = sequencesOf(each, 4000).flat();
      return timesIn(tasks, "chase-dog") / timesIn(tasks, "throw-ball");
    };
    expect(Math.abs(chasesAThrow(model) - chasesAThrow(mined(fetchLog(), { method: "magic" })))).toBeLessThan(
      0.02,
    );
  });

  test("keeps its effects, its binding and its rule when it is mined again", async () => {
    const { project, tasks } = await example("fetch");
    const { model, conflicts } = mergeMined(
      project.models[0],
      mined(fetchLog(), { method: "magic", maxCycle: 5 }),
    );
    expect(conflicts).toEqual([]);
    expect((await example("fetch", (draft) => void draft.models.splice(0, 1, model))).tasks).toEqual(tasks);
  });
});

test("in the kitchen the soup boils over only because of the telephone", async () => {
  const count = ({ tasks }) =>
    ["eat", "butter the toast", "wipe up the soup"].map(
      (name) => tasks.filter((task) => task === name).length,
    );
  const [meals, toasts, spills] = count(await example("kitchen"));
  expect([meals, toasts]).toEqual([40, 40]);
  expect(spills).toBeGreaterThan(3);
  const quiet = await example("kitchen", ({ scenarios }) => void scenarios[0].kinds.at(-1).reactions.shift());
  expect(count(quiet)).toEqual([40, 40, 0]);
});
