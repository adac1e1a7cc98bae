import { expect, test } from "vitest";
import { doing, worldOf } from "../../testing/worlds";
import { outcomeOf, script } from "./agent";
import { defineSharing } from "./resources";
import { atRandom, controlled } from "./simple-agents";

const people = (options) =>
  worldOf(
    {
      ann: ["person", { location: 0 }],
      bill: ["person", { location: 0 }],
      cal: ["person", {}],
      lamp: ["lamp", { location: 0, on: false, capacity: 1 }],
    },
    options,
  );

test("within an instant: events, then percepts, then all decide, then all act in the order that they were added", () => {
  const world = people();
  const story = [];
  world.defineAction("person", "switch", ({ actor, object }) => {
    story.push(`${actor.name} acts`);
    object.set("on", true);
    world.schedule("glow", 0, () => story.push("consequence"));
  });
  for (const [body, waits] of [
    ["ann", [4, 1]],
    ["bill", [5]],
  ]) {
    const process = script(function* (mind) {
      for (const ms of waits) yield* outcomeOf({ kind: "wait", ms });
      story.push(`${body} finds it ${mind.knows("lamp", "on") ? "on" : "off"}`);
      const [{ objects }] = yield [
        { kind: "look", object: "lamp" },
        { kind: "act", name: "switch", object: "lamp" },
      ];
      story.push(`${body} sees it ${objects[0].attributes.get("on") ? "on" : "off"}`);
    });
    world.addAgent({ body, processes: [process], beliefs: "world" });
  }
  world.schedule("event", 5, () => story.push("event"), 9);
  world.advance();
  expect(story.join(", ")).toBe(
    "event, ann finds it off, bill finds it off, ann acts, bill acts, consequence, consequence, ann sees it on, bill sees it on",
  );
});

test("an agent's own action overrides its class's, and one that it lacks fails", () => {
  const world = people();
  world.defineAction("person", "wave", (deed) => deed.done());
  world.defineAction(world.objects.named("bill"), "wave", (deed) => deed.fail("Hands full."));
  const percepts = ["ann", "bill", "lamp"].map((body) => doing(world, body, [{ kind: "act", name: "wave" }]));
  world.advance();
  expect(percepts.map(([{ kind, reason }]) => reason ?? kind)).toEqual([
    "done",
    "Hands full.",
    "“lamp” cannot “wave”.",
  ]);
});

test("the world is never shown an intention, and reports an outcome once", () => {
  const world = people();
  let shown = [];
  world.defineAction("person", "wave", (deed) => {
    shown = Object.keys(deed).sort();
    deed.done();
    deed.fail("Too late.");
  });
  const percepts = doing(world, "ann", [{ kind: "act", name: "wave", intention: "secret" }]);
  world.advance();
  expect(shown).toEqual(["actor", "object", "with"]);
  expect(percepts).toMatchObject([{ kind: "done", intention: "secret" }]);
});

test("processes share time in slices of reasoning steps", () => {
  const world = people({ cycleMs: 100 });
  const steps = [];
  const thinker = (name, slice) =>
    script(function* (mind) {
      for (let step = 1; step <= 4; step++) {
        steps.push(`${name}${mind.nowMs}`);
        if (step < 4) yield [{ kind: "think" }];
      }
    }, slice);
  world.addAgent({ body: "ann", processes: [thinker("a", 3), thinker("b", 1)] });
  world.advance();
  expect(steps.join(" ")).toBe("a0 a0 a0 b0 a100 b100 b200 b300");
});

test("a message reaches only the agent that it is for, as a copy", () => {
  const world = people();
  const content = { room: 4 };
  doing(world, "ann", [{ kind: "tell", to: "bill", content }]);
  const [bill, cal] = [doing(world, "bill", []), doing(world, "cal", [])];
  world.advance();
  content.room = 5;
  expect([bill, cal]).toEqual([[{ kind: "message", from: "ann", content: { room: 4 }, atMs: 0 }], []]);
});

test("an idle agent is woken once, however much goes on", () => {
  const world = people();
  let wakes = 0;
  const wake = () => {
    wakes++;
    return [];
  };
  world.addAgent({ body: "ann", processes: [{ wake }] });
  world.addAgent({ body: "bill", processes: [{ wake: () => [{ kind: "wait", ms: 1 }] }] });
  world.advance(10_000);
  expect(wakes).toBe(1);
});

test("an agent that never lets time pass is refused by name", () => {
  const world = people();
  world.addAgent({ body: "ann", processes: [{ wake: () => [{ kind: "scan" }] }] });
  expect(() => world.advance()).toThrow("“ann” went round");
});

test("a random agent acts at its rate, and a controlled one answers each change", () => {
  const world = people();
  const counts = { on: 0, off: 0 };
  for (const [owner, name] of [
    ["person", "on"],
    ["lamp", "off"],
  ]) {
    world.defineAction(owner, name, () => {
      counts[name]++;
      world.objects.named("lamp").set("on", name === "on");
    });
  }
  world.addAgent({ body: "ann", processes: [atRandom(100_000, () => [{ kind: "act", name: "on" }])] });
  world.addAgent({
    body: "lamp",
    processes: [
      controlled((attribute, value) => (attribute === "on" && value ? [{ kind: "act", name: "off" }] : [])),
    ],
  });
  world.advance(250_000_000);
  expect(Math.abs(counts.on - 2500)).toBeLessThan(150);
  expect(counts.off).toBe(counts.on);
});

test("equipment is first come first served, and someone who leaves the line is passed over", () => {
  const world = people();
  defineSharing(world, "person");
  const use = (name) => ({ kind: "act", name, object: "lamp" });
  const held = [];
  for (const body of ["ann", "bill", "cal"]) {
    const process = script(function* (mind) {
      const [outcome] = yield [
        use("take"),
        { kind: "wait", ms: body === "bill" ? 3 : Number.POSITIVE_INFINITY },
      ];
      if (outcome.kind === "done") {
        held.push([body, mind.nowMs]);
        yield* outcomeOf({ kind: "wait", ms: 10 });
      }
      yield [use("release")];
    });
    world.addAgent({ body, processes: [process] });
  }
  world.advance();
  expect(held).toEqual([
    ["ann", 0],
    ["cal", 10],
  ]);
});
