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
