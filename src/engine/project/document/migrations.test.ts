import { expect, test } from "vitest";
import { MIGRATIONS } from "./migrations";

const [, withKindsAndRoles] = MIGRATIONS;

const member = (id, model, figure) => ({ id, model, figure });

const summaryOf = ({ kind, cast }) => [kind, ...cast.map(({ role }) => role)];

test("a scenario gets the kind that it was played as, and each of its cast her role", () => {
  const { scenarios, setAside } = withKindsAndRoles({
    models: [{ id: "steps" }, { id: "days", routine: {} }],
    versions: [{ id: "earlier days", model: { routine: {} } }],
    scenarios: [
      { cast: [member("a", "steps", "nurse"), member("b", "steps", "adult")] },
      { cast: [member("a", "steps", "adult")], shift: {}, offDuty: [member("b", "steps", "nurse")] },
      {
        cast: [member("a", "earlier days", "adult"), member("b", "steps", "nurse")],
        incidents: [{ kind: "fall" }, { kind: "dead-sensor" }],
      },
    ],
    // Each was made while its model was of the other kind.
    setAside: ["steps", "days"].map((model) => ({
      model,
      scenarios: [{ cast: [member("a", model, "elder")] }],
    })),
  });
  expect(scenarios.map(summaryOf)).toEqual([
    ["visits", "nurse", "other"],
    ["shift", "nurse"],
    ["home", "resident", "nurse"],
  ]);
  expect(scenarios[1].offDuty[0].role).toBe("nurse");
  expect(scenarios[2].incidents).toEqual([{ kind: "fall", member: "a" }, { kind: "dead-sensor" }]);
  expect(setAside.map((each) => each.scenarios[0].kind)).toEqual(["home", "visits"]);
});

test("an order becomes a standard of the tasks behind it, however they were renamed, merged or added", () => {
  const tasks = [
    { id: "task:clean", standsFor: ["task:wipe"] },
    { id: "added:1", name: "Give" },
  ];
  const models = [{ tasks, mining: { renamings: [{ tasks: ["rub", "soap"], to: "clean" }] } }];
  const study = {
    runs: 2,
    headline: "order:0",
    orders: [{ name: "First", earlier: ["task:clean"], later: ["added:1"] }],
  };
  const migrated = MIGRATIONS[4]({ models, study });
  expect([migrated.study, migrated.protocol.standards]).toEqual([
    { runs: 2, headline: "standard:order-0" },
    [{ id: "order-0", name: "First", kind: "before", tasks: ["rub", "soap", "wipe"], of: ["Give"] }],
  ]);
});

test("a task gets the kit of its name in the data, unless it has one or has been moved from the door", () => {
  const tasks = [
    { id: "task:GlovesOn", name: "Renamed", staging: { place: "gloves" } },
    { id: "task:In", name: "In", staging: { place: "room" } },
    { id: "task:Out", name: "Out", staging: { place: "sink" } },
    { id: "task:Tray", name: "Tray", staging: { place: "trolley", kit: {} } },
  ];
  const model = { tasks, mining: { base: { tasks } } };
  const { models, versions } = MIGRATIONS[5]({ models: [model], versions: [{ model }] });
  for (const holder of [models[0], models[0].mining.base, versions[0].model])
    expect(holder.tasks.map(({ staging }) => staging.kit)).toEqual([
      { gloves: true },
      { inside: true },
      undefined,
      {},
    ]);
});

test("a study with results for someone living alone keeps to the incidents that gave them", () => {
  const saved = (cast) => ({
    scenarios: [{ kind: "home", cast }],
    study: { runs: 3 },
    results: { comparison: { kind: "home" } },
  });
  expect(MIGRATIONS[6](saved([{}])).study).toEqual({
    runs: 3,
    afterFall: ["still"],
    wandersOut: false,
    wandersAtAnyHour: true,
  });
  expect(MIGRATIONS[6](saved([{}, {}])).study).toEqual({ runs: 3 });
});
