import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { resolvedHome } from "../../testing/homes";
import { MINUTE_MS } from "../calendar";
import { rulesToAdd } from "../monitoring/rule-edits";
import { isOutOfReach } from "../monitoring/signs";
import { labelOf } from "../monitoring/spells";
import { withResultsOf } from "../project/document/carry-results";
import { readProjectFile, writeProjectFile } from "../project/project-file";
import { DEFAULT_RULES } from "../simulation/scenario/alarm-rule";
import { possibleSensors } from "../site/sensors/mounts";
import { basisOfSuggestion, savedSuggestion, suggestedSensors } from "./saved-suggestion";
import { NEW_BUDGET } from "./trials/budget";
import { gainsOf } from "./trials/gains";
import { requiredOf } from "./trials/required";

const project = homeAloneProject();
const [site] = project.sites;
const sensors = possibleSensors(site);
const labels = sensors.map((sensor) => labelOf(site, sensor));
const [kitchen, door, bathroom] = rulesToAdd([], site, []).map((rule, at) => ({ ...rule, id: `own ${at}` }));

describe("what a layout must have", () => {
  function required(rules, budget = {}, candidates = sensors) {
    const monitor = { rules: [...DEFAULT_RULES, ...rules] };
    const all = requiredOf(site, monitor, candidates, { ...NEW_BUDGET, ...budget });
    const ids = (needs) => needs.map(({ id }) => id).join();
    const bought = all.sensors.map(
      ({ sensor, needs }) => `${sensor.name}${sensor.isPetImmune ? "*" : ""}: ${ids(needs)}`,
    );
    return { ...all, bought, unmet: ids(all.unmet) };
  }

  test("is the bathroom, and what each rule of her own needs while it is on", () => {
    expect(required([]).bought).toEqual(["Bathroom presence: bathroom"]);
    expect(required([{ ...door, isOff: true }], { rooms: [] }).bought).toEqual([]);
    expect(required([bathroom], { rooms: [] }).bought).toEqual([
      "Bathroom presence: own 2",
      "Hall presence: own 2",
    ]);
    expect(required([kitchen, door, bathroom]).bought).toEqual([
      "Bathroom presence: bathroom,own 2",
      "Kitchen presence: own 0,own 2",
      "Front door: own 0,own 1",
    ]);
  });

  test("passes over what the budget cannot cover, and says what all would cost", () => {
    expect(required([kitchen, door], { amount: 70 })).toMatchObject({
      bought: ["Bathroom presence: bathroom", "Front door: own 1"],
      unmet: "own 0",
      leastCost: 105,
    });
  });

  test("is pet-immune where the money reaches", () => {
    const both = [...sensors, ...sensors.map((sensor) => ({ ...sensor, isPetImmune: true }))];
    expect(required([], { amount: 55 }, both).bought).toEqual(["Bathroom presence*: bathroom"]);
    expect(required([], { amount: 54 }, both).bought).toEqual(["Bathroom presence: bathroom"]);
  });
});

test("a gain is quoted only if it is beyond chance, and with its cause if that is indirect", () => {
  const falls = (caught) =>
    Array.from({ length: 40 }, (_, at) =>
      at < caught
        ? { kind: "fall", result: "caught", delayMs: MINUTE_MS }
        : { kind: "fall", result: "missed" },
    );
  const gains = (name, before, alike, after) =>
    gainsOf(
      labels.find((label) => label.name === name),
      { before: falls(before), alike: falls(alike), after: falls(after) },
    );
  expect(gains("Cooker", 10, 10, 11)).toEqual([]);
  expect(gains("Kitchen presence", 10, 10, 29)).toEqual([{ kind: "fall", more: 19 }]);
  expect(gains("Front door", 10, 10, 29)).toEqual([{ kind: "fall", more: 19, through: "being-in" }]);
  expect(gains("Cooker", 10, 29, 29)).toEqual([{ kind: "fall", more: 19, through: "sensitivity" }]);
});

test("a rule is not held to another sensor's death, or to a fall in another room", () => {
  const medication = DEFAULT_RULES.find(({ id }) => id === "medication");
  const out = (rule, kind, places) => places.map((where) => isOutOfReach(rule, labels, { kind, where }));
  expect(out(medication, "dead-sensor", ["Medicine cupboard", "Front door"])).toEqual([false, true]);
  expect(out(bathroom, "fall", ["Bathroom", "Kitchen"])).toEqual([false, true]);
  expect(out(kitchen, "fall", ["Bathroom"])).toEqual([false]);
});

test("a suggestion is saved without names, and knows what it rests on", () => {
  const monitor = { sensitivity: 5, learningDays: 7, rules: [door] };
  const budget = { ...NEW_BUDGET, amount: 65 };
  const study = { runs: 2, seed: 1, tasks: [], budget };
  const home = resolvedHome({ monitor });
  const all = { incidents: 0, caught: 0, found: 0, share: { mean: Number.NaN } };
  const figures = { cost: 40, sensitivity: 5, all, byKind: [], falseAWeek: { mean: 0, low: 0, high: 1 } };
  const flags = { isWithinBudget: true, isClear: true, isNeeded: true, isQuieter: false };
  const made = {
    purchases: [{ ...figures, ...flags, sensor: sensors[0], price: 40, needs: [], gains: [] }],
    fitted: { ...figures, id: "full", name: "Ann Smith", watchers: 5, isOpenToPets: true },
    ...{ none: figures, unmet: [], leastCost: 40, falseAlarmsToBear: 1, runs: 6, places: 30 },
  };
  const suggestion = savedSuggestion(made, basisOfSuggestion(home, study));
  expect(suggestedSensors(suggestion, site)).toEqual([sensors[0]]);
  expect(JSON.stringify(suggestion)).not.toMatch(/name|[A-Z][a-z]+ /);

  const saved = { ...project, suggestion };
  expect(readProjectFile(writeProjectFile(saved), "home.json").suggestion).toEqual(suggestion);
  expect(withResultsOf(project, saved).suggestion).toBe(suggestion);
  const holds = (changes, now = study) =>
    basisOfSuggestion(resolvedHome({ monitor, ...changes }), now) === suggestion.restsOn;
  expect(holds({ layout: "basic", monitor: { ...monitor, sensitivity: 8 } })).toBe(true);
  expect(holds({ monitor: { ...monitor, rules: [] } })).toBe(false);
  expect(holds({}, { ...study, budget: { ...budget, rooms: [] } })).toBe(false);
});
