import { describe, expect, test } from "vitest";
import * as engine from "./index";

const { mineProject, outcomeOf, Project, script, SELF, World } = engine;

test("the public entry exports what is promised and no more", () => {
  expect(Object.keys(engine).sort().join(" ")).toBe(
    "Frames Project SELF World atRandom controlled defineSharing isRefusal mineProject outcomeOf script",
  );
});

describe("two designs of agent in one unchanged domain", () => {
  /** Five closed rooms in a row, with dirt in two. Moving takes a second and sweeping three. */
  function tidyWith(processes) {
    const world = new World({ seed: 1 });
    for (const name of ["robot", "dirt"]) world.objects.defineClass({ name });
    world.objects.create("robot", "robot", { location: 0 });
    for (const location of [1, 4]) world.objects.create(`dirt ${location}`, "dirt", { location });
    const taking = (ms, finish) => (deed) =>
      world.schedule("finish", ms, () => {
        finish(deed);
        deed.done();
      });
    world.defineAction(
      "robot",
      "move",
      taking(1000, ({ actor, with: [by] }) =>
        actor.set("location", Math.min(4, Math.max(0, actor.get("location") + by))),
      ),
    );
    world.defineAction(
      "robot",
      "sweep",
      taking(3000, ({ object }) => world.objects.remove(object)),
    );
    world.addAgent({ body: "robot", processes });
    while (world.objects.ofClass("dirt").size > 0 && world.nowMs < 600_000) world.advance(world.nowMs + 1000);
    return world.nowMs;
  }

  test("a planner that never looks, and sweeps by description", () => {
    const planner = script(function* () {
      for (;;) {
        yield* outcomeOf({
          kind: "act",
          name: "sweep",
          object: { where: { class: "dirt", location: SELF } },
        });
        yield* outcomeOf({ kind: "act", name: "move", with: [1] });
      }
    });
    expect(tidyWith([planner])).toBe(4 * 1000 + 2 * 3000);
  });

  test("a wanderer with no memory, which reacts to what it sees", () => {
    const wanderer = {
      wake([percept], mind) {
        if (percept?.kind !== "seen") return [{ kind: "scan" }];
        const [dirt] = percept.objects;
        return [
          dirt
            ? { kind: "act", name: "sweep", object: dirt.name }
            : { kind: "act", name: "move", with: [mind.random() < 0.5 ? 1 : -1] },
        ];
      },
    };
    const ms = tidyWith([wanderer]);
    expect(ms).toBeGreaterThan(10_000);
    expect(ms).toBeLessThan(600_000);
  });
});

test("a model is mined, saved, opened and run", () => {
  const timed = (text) => ({
    steps: text.split(" ").map((task, i) => ({ task, startMs: i * 60_000, endMs: i * 60_000 + 40_000 })),
  });
  const mined = mineProject(["a b c d", "a b c b c d", "a b c b c b c d"].map(timed), { method: "magic" });
  const project = new Project(mined.text());
  expect(project.describe().decisionPoints.map(({ cycles }) => cycles)).toEqual([[["b", "c"]]]);
  const steps = project.run({ seed: 3 });
  expect(steps.map(({ task }) => task).join("")).toMatch(/^(a(bc){1,3}d){40}$/);
  expect(steps[1].endMs - steps[1].startMs).toBe(40_000);
  expect(steps).toEqual(mined.run({ seed: 3 }));
  expect(() => project.run({ scenario: "Night" })).toThrow("Choose “Baseline”");
  expect(() => mineProject([])).toThrow("no steps");
  expect(() => mineProject([timed("a b")], { maxCycle: -1 })).toThrow("maxCycle");
});
