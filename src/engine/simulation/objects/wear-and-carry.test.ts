import { produce } from "immer";
import { expect, test } from "vitest";
import { mined, sequencesOf } from "../../../testing/logs";
import { fixed, resolvedFor, sequencesIn } from "../../../testing/runs";
import { plainShift, runOf } from "../../../testing/shifts";
import { HERSELF, KIT_FACTS } from "../../kit";
import { looseEnds } from "../loose-ends";
import { playedThrough } from "../run";
import { CALL_LIGHT } from "../shift/usual-jobs";
import { valueAt } from "../trace/history";
import { subjectsOf, taskOfStep } from "../trace/moment";

/** What holds of her and her patient half-way through each step. */
function statesIn({ resolved: { scenario, models }, trace }, member = 0) {
  const agent = trace.agents[member];
  const subjectAt = subjectsOf(trace, member);
  return Array.from(agent.steps.actMs, (actMs, step) => {
    const atMs = (actMs + agent.steps.endMs[step]) / 2;
    const patient = scenario.objects[subjectAt(atMs)]?.id;
    const facts = KIT_FACTS.filter(
      ({ of, attribute }) => valueAt(trace.truth, of ? agent.id : patient, attribute, atMs)?.value,
    );
    return {
      name: models[member].tasks[taskOfStep(agent, step)].name,
      patient,
      facts: facts.map(({ attribute }) => attribute).join(", "),
    };
  });
}

function acted(...tasks) {
  const resolved = resolvedFor(mined([tasks]), { length: { observations: 2 } }, "ward");
  return statesIn({ resolved, trace: playedThrough(resolved) }).map(({ facts }) => facts);
}

test("clothes go on, stay on and come off, and the next visit begins without them", () => {
  const visit = ["", "wears gloves", "wears gloves, wears apron", "wears gloves, wears apron", "wears apron"];
  expect(acted("GlovesOn", "ApronOn", "Patient", "GlovesOff", "Notes")).toEqual([...visit, ...visit]);
});

test("a thing is carried until she takes another in that hand, or needs the hand", () => {
  expect(acted("Tray", "Door", "Inject", "Patient", "Stethoscope", "Table", "Hand rub").slice(0, 7)).toEqual([
    ...["holds tray", "holds tray", "holds syringe", "holds syringe"],
    ...["holds stethoscope", "holds stethoscope", ""],
  ]);
});

test("a line goes in by needle and probe, under a drape, and the next patient is not draped", () => {
  const states = acted("Greet patient", "Drape site", "Position probe", "Puncture", "Drop probe");
  expect(states.slice(3, 6)).toEqual([
    "holds probe, holds syringe, lies flat, is draped",
    "holds syringe, lies flat, is draped",
    "",
  ]);
});

test("called away in a shift, she does not wear one patient's gloves to another, and has them on when she is back", () => {
  const shift = plainShift(1, 3, (draft) => {
    draft.calls = [{ ...CALL_LIGHT, timesAnHour: 3, duration: fixed(30_000), priority: 9 }];
  });
  const project = produce(shift, ({ models: [{ tasks }] }) => {
    tasks.find(({ name }) => name === "enter room").staging.kit = { gloves: true };
  });
  const steps = statesIn(runOf(project));
  const calledAway = steps.filter(
    ({ name, patient }, step) =>
      name === CALL_LIGHT.name &&
      steps[step + 1]?.name === "leave room" &&
      steps[step + 1].patient !== patient,
  );
  expect(new Set(calledAway.map(({ facts }) => facts))).toEqual(new Set([""]));
  const back = calledAway.map((call) => steps[steps.indexOf(call) + 1]);
  expect(new Set(back.map(({ facts }) => facts))).toEqual(new Set(["wears gloves"]));
});

test("a rule can read that she wears gloves, in a run and in a sample alike", () => {
  const visits = Array.from({ length: 60 }, (_, visit) =>
    visit % 2
      ? { tasks: "In GlovesOn Patient GlovesOff Out", gloved: "yes" }
      : { tasks: "In Patient Out", gloved: "no" },
  );
  const model = produce(mined(visits), ({ inputs, procedures: [{ nodes }] }) => {
    // Gloves are now put on by chance, and only the rule that takes them off reads the world.
    const [first] = nodes.filter(({ kind }) => kind === "decision");
    first.otherwise.push(...first.rules.flatMap((rule) => rule.exits));
    first.rules = [];
    const fallback = { kind: "fixed", value: true };
    inputs[0].source = { kind: "perceived", of: HERSELF, attribute: "wears gloves", fallback };
  });
  const resolved = resolvedFor(model, {}, "ward");
  expect(looseEnds(resolved)).toEqual([]);
  for (const sequences of [sequencesIn(resolved, playedThrough(resolved)), sequencesOf(model, 100)])
    expect(new Set(sequences.map(String))).toEqual(
      new Set(["In,GlovesOn,Patient,GlovesOff,Out", "In,Patient,Out"]),
    );
});
