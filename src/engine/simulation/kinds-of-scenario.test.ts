import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { kitchenProject } from "../../examples/kitchen";
import { plainShift, runOf } from "../../testing/shifts";
import { episodesOf } from "../analysis/as-log/traced-log";
import { homeOf } from "../analysis/days/home";
import { sampleWeek } from "../analysis/days/sample-week";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../calendar";
import { sampleDays } from "../model/agenda/sample-days";
import { sensorsCsv } from "../monitoring/event-files";
import { watchOver } from "../monitoring/watch";
import { withSite } from "../project/edit/with-site";
import { spotsOf } from "../site/spots";
import { randomStream } from "../stats/random";
import { median } from "../stats/summary";
import { looseEnds } from "./loose-ends";
import { resolveScenario } from "./resolve";
import { CALL_LIGHT } from "./shift/usual-jobs";
import { valueAt } from "./trace/history";
import { behaviourAt, whereabouts } from "./trace/moment";

const changed = (project, edit) => produce(project, (draft) => void edit(draft.scenarios[0], draft));

describe("a home with two residents", () => {
  const couple = changed(homeAloneProject(), (scenario) => {
    scenario.length = { ms: 4 * DAY_MS };
    scenario.cast.push({ ...scenario.cast[0], id: "partner", name: "Partner" });
    scenario.incidents[0].member = "partner";
  });

  test("an incident befalls the one that it names, and the other finds her", () => {
    const { resolved, trace } = runOf(couple);
    const [{ member, fromMs }] = trace.incidents;
    const doing = trace.agents.map(
      (agent, index) =>
        resolved.models[index].routine.behaviours[agent.behaviours.behaviour[behaviourAt(agent, fromMs + 1)]]
          ?.name,
    );
    expect([member, doing[1]]).toEqual(["partner", "Fall"]);
    expect([doing[0], trace.incidents[0].found.by]).toEqual([expect.not.stringMatching("Fall"), "Resident"]);
    const watch = watchOver(resolved, trace);
    expect([...sensorsCsv(resolved, trace, watch)].join("")).toContain(",Fall,");
  });

  test("one that names nobody who lives there is skipped, and said to be", () => {
    const { resolved, trace } = runOf(changed(couple, (scenario) => scenario.cast.pop()));
    expect(trace.incidents).toEqual([]);
    expect(looseEnds(resolved)).toEqual([
      "The incident “Fall” is skipped. It befalls nobody who lives here.",
    ]);
  });
});

test("a day runs from one morning to the next, though bedtime interrupts the television", () => {
  const { startMs, endMs } = runOf(homeAloneProject()).trace.agents[0].observations;
  const hours = Array.from(startMs, (ms, day) => (endMs[day] - ms) / HOUR_MS).slice(1, -1);
  expect(hours.length).toBeGreaterThan(10);
  expect([Math.min(...hours) > 20, Math.max(...hours) < 28]).toEqual([true, true]);
});

test("she goes to furniture of her own, until it is taken away", () => {
  const home = homeAloneProject();
  const [site] = home.sites;
  const bed = site.furniture.find(({ kind }) => kind === "bed");
  const sofa = site.furniture.find(({ kind }) => kind === "sofa");
  const twoBeds = {
    ...site,
    furniture: site.furniture.map((piece) =>
      piece === sofa ? { ...piece, id: "spare", kind: "bed" } : piece,
    ),
  };
  const sleepsIn = (project) => {
    const { trace } = runOf(
      changed(project, (scenario) => Object.assign(scenario, { length: { ms: DAY_MS } })),
    );
    return whereabouts(trace, trace.bodies[0], trace.startMs + 10 * MINUTE_MS).spot.piece;
  };
  const project = { ...home, sites: [twoBeds] };
  const beds = spotsOf(twoBeds).flatMap(({ place, piece }) => (place === "bed" ? piece : []));
  expect(new Set(beds)).toEqual(new Set([bed.id, "spare"]));
  const other = beds.find((id) => id !== sleepsIn(project));
  const moved = changed(project, ({ cast }) =>
    Object.assign(cast[0], { places: [{ place: "bed", piece: other }] }),
  );
  expect(sleepsIn(moved)).toBe(other);
  const without = withSite(moved, {
    ...twoBeds,
    furniture: twoBeds.furniture.filter(({ id }) => id !== other),
  });
  expect(without.scenarios[0].cast[0].places).toEqual([]);
});

test("how someone is drawn changes nothing in a run", () => {
  const shift = plainShift(2, 4);
  const redrawn = changed(shift, ({ cast }) =>
    cast.map((member) => Object.assign(member, { figure: "elder" })),
  );
  expect(runOf(redrawn).trace.duties).toEqual(runOf(shift).trace.duties);
});

test("a model that does not suit the kind of scenario is refused by name", () => {
  const asVisits = changed(homeAloneProject(), (scenario) => Object.assign(scenario, { kind: "visits" }));
  expect(() => resolveScenario(asVisits, asVisits.scenarios[0])).toThrow(/only someone who lives in a home/);
  const kitchen = kitchenProject();
  const cook = { ...kitchen.scenarios[0].cast[0], role: "resident" };
  expect(() => resolveScenario(kitchen, { ...kitchen.scenarios[0], kind: "home", cast: [cook] })).toThrow(
    /no daily routine/,
  );
});

test("a nurse sees whether a colleague is busy only while she is in sight", () => {
  const project = changed(plainShift(2, 1), (_, { models }) =>
    models[0].inputs.push({
      id: "added:1",
      name: "colleague is busy",
      type: "yesNo",
      source: {
        kind: "perceived",
        of: "nurse-2",
        attribute: "busy",
        fallback: { kind: "fixed", value: true },
      },
    }),
  );
  const { resolved, trace } = runOf(project);
  expect(looseEnds(resolved)).toEqual([]);
  const at = (hours) => trace.startMs + hours * HOUR_MS;
  const truth = (id, hours) => valueAt(trace.truth, id, "busy", at(hours)).value;
  // The one patient's visit takes from eight until half past.
  expect([0.5, 1.25, 2].map((hours) => truth("nurse-1", hours))).toEqual([false, true, false]);
  expect(valueAt(trace.agents[0].beliefs, "nurse-2", "busy", at(1.25)).value).toBe(false);
  // Her colleague at the station last saw her before she left for the room.
  expect(valueAt(trace.agents[1].beliefs, "nurse-1", "busy", at(1.25)).value).toBe(false);
});

describe("a charge nurse", () => {
  const inCharge = (nurses, patients, change = () => {}) =>
    runOf(
      plainShift(nurses, patients, (shift, scenario) => {
        shift.autonomy = "charge";
        change(shift, scenario);
      }),
    ).trace;

  test("passes each call on after thirty seconds", () => {
    const brief = {
      ...CALL_LIGHT,
      timesAnHour: 0.2,
      duration: { ms: { family: "fixed", value: 1000 }, origin: "edited" },
    };
    const { duties } = inCharge(2, 4, (shift) => Object.assign(shift, { rounds: [], calls: [brief] }));
    // A nurse who is on her way back to the station gets there first.
    const delays = duties.map(({ atMs, startMs }) => startMs - atMs);
    expect([Math.min(...delays), median(delays)]).toEqual([30_000, 30_000]);
  });

  test("gives each nurse without patients a visit of her own as the round begins", () => {
    const { duties } = inCharge(3, 3, (_, { cast }) =>
      cast[0].subjects.push(...cast[1].subjects.splice(0), ...cast[2].subjects.splice(0)),
    );
    expect(duties.map(({ doer, atMs, startMs }) => [doer, startMs - atMs]).sort()).toEqual([
      [0, 0],
      [1, 0],
      [2, 0],
    ]);
  });
});

test("a procedure that only the world can end, scheduled with no set duration, is in the sample week as in a run", () => {
  const project = changed(kitchenProject(), (scenario, { models: [model] }) => {
    const [idle] = homeAloneProject().models[0].procedures;
    const [cooking] = model.procedures;
    cooking.id = "behaviour:cook";
    model.procedures.unshift(idle);
    model.tasks.push(
      ...homeAloneProject().models[0].tasks.filter(({ id }) => idle.nodes.some(({ task }) => task === id)),
    );
    const slot = {
      days: "all",
      probability: 1,
      opensMinute: 720,
      widthMinutes: 0,
      start: { family: "fixed", value: 0 },
    };
    const trigger = { kind: "scheduled", slots: [slot] };
    model.routine = {
      behaviours: [{ id: cooking.id, name: "Cook", priority: 1, trigger, origin: "edited" }],
      longestStays: [],
    };
    Object.assign(scenario, { kind: "home", startMs: Date.UTC(2024, 0, 1), length: { ms: 7 * DAY_MS } });
    scenario.cast[0].role = "resident";
  });
  const [model] = project.models;
  const { days } = sampleWeek(model, project.scenarios[0].seed, homeOf(project, model.id));
  const played = episodesOf(runOf(project).trace.agents[0]);
  expect(played).toHaveLength(7);
  expect(days.flatMap(({ doings }) => doings)).toEqual(
    played.map(({ startMs, endMs }) => ({ activity: "Cook", startMs, endMs })),
  );
});

test("the days that a fit is corrected on have each behaviour as often as a real run does", () => {
  const DAYS = 280;
  const project = changed(homeAloneProject(), (scenario) =>
    Object.assign(scenario, { incidents: [], length: { ms: DAYS * DAY_MS } }),
  );
  const { routine } = project.models[0];
  const real = episodesOf(runOf(project).trace.agents[0]);
  const unfolded = sampleDays(routine, DAYS, (...keys) => randomStream(1, "resident", ...keys));
  for (const [index, { name }] of routine.behaviours.entries()) {
    const [times, expected] = [unfolded, real].map(
      (all) => all.filter(({ behaviour }) => behaviour === index).length,
    );
    expect(Math.abs(times / expected - 1), name).toBeLessThan(0.1);
  }
});
