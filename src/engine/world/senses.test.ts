import { expect, test } from "vitest";
import { doing, namesSeen, worldOf } from "../../testing/worlds";
import { Frames } from "./frames";

/** A line with a wall at 10. Noises carry 15. */
const LINE = {
  sightDistance(viewer, object, direction) {
    const [from, to] = [viewer.get("location"), object.get("location")];
    const isBehind = direction !== undefined && Math.sign(to - from) !== direction;
    return isBehind || from < 10 !== to < 10 ? undefined : Math.abs(to - from);
  },
  hears: (listener, source) => Math.abs(listener.get("location") - source.get("location")) <= 15,
};

function corridor() {
  const world = worldOf(
    {
      bill: ["person", { location: 0 }],
      ann: ["person", { location: 12 }],
      piano: ["thing", { location: 8, size: 9 }],
      cup: ["thing", { location: 1, size: 1 }],
      chair: ["thing", { location: 3, size: 4 }],
      cat: ["thing", { location: -2, size: 2 }],
    },
    { space: LINE },
  );
  world.objects.defineClass({ name: "safe", hidden: ["code"] });
  return { world, safe: world.objects.create("safe", "safe", { location: 14, open: false, code: 1234 }) };
}

function seenBy(actions, definition) {
  const { world } = corridor();
  const percepts = doing(world, "bill", actions, definition);
  world.advance();
  return namesSeen(percepts);
}

const EAST = { kind: "scan", direction: 1 };

test("a scan sees in its direction, nearest first, as far as the wall", () => {
  expect(seenBy([EAST])).toEqual(["cup", "chair", "piano"]);
  expect(seenBy([{ kind: "scan" }])).toEqual(["cup", "cat", "chair", "piano"]);
});

test("a scan is cut by bandwidth, after the agent's own way of noticing", () => {
  const largestFirst = (seen) => seen.toSorted((a, b) => b.attributes.get("size") - a.attributes.get("size"));
  expect(seenBy([EAST], { bandwidth: 2 })).toEqual(["cup", "chair"]);
  expect(seenBy([EAST], { bandwidth: 2, notice: largestFirst })).toEqual(["piano", "chair"]);
  expect(seenBy([{ kind: "look", object: "cat" }, EAST], { bandwidth: 2 })).toEqual(["cat", "cup"]);
});

test("a look gives the visible attributes, and fails through a wall", () => {
  const { world } = corridor();
  const [bill, ann] = ["bill", "ann"].map((name) => doing(world, name, [{ kind: "look", object: "safe" }]));
  world.advance();
  expect(bill).toMatchObject([{ kind: "failed", reason: "It is out of sight." }]);
  expect([...ann[0].objects[0].attributes.keys()]).toEqual(["location", "open"]);
});

test("a watch wakes its process for visible changes only", () => {
  const { world, safe } = corridor();
  const percepts = doing(world, "ann", [{ kind: "look", object: "safe", keep: true }]);
  world.schedule("recode", 5, () => safe.set("code", 9));
  world.schedule("open", 7, () => safe.set("open", true));
  world.advance();
  expect(percepts.map(({ atMs }) => atMs)).toEqual([0, 7]);
});

test("a signal carries through walls but not out of earshot, and is cut by bandwidth", () => {
  const { world, safe } = corridor();
  const beliefs = new Frames();
  const [bill, cat] = [doing(world, "bill", [], { bandwidth: 2, beliefs }), doing(world, "cat", [])];
  const noises =
    (...names) =>
    () => {
      for (const name of names) world.signal(name, safe, ["open"]);
    };
  world.schedule("burglary", 5, noises("click", "creak", "bang"));
  world.schedule("alarm", 6, noises("bell"));
  world.advance();
  expect([bill.map(({ name }) => name), cat]).toEqual([["click", "creak", "bell"], []]);
  expect(beliefs.named("safe").attributes("all")).toEqual(new Map([["open", false]]));
});

test("knowledge is private, shared or the world's own, and only the last never goes stale", () => {
  const { world, safe } = corridor();
  const board = new Frames();
  const known = {};
  doing(world, "ann", [{ kind: "look", object: "safe" }], { beliefs: board });
  for (const [body, beliefs] of [
    ["bill", board],
    ["cat", undefined],
    ["cup", "world"],
  ]) {
    const wake = (percepts, mind) => {
      known[body] = mind.knows("safe", "open");
      return percepts.length > 0 ? [] : [{ kind: "wait", ms: 10 }];
    };
    world.addAgent({ body, beliefs, processes: [{ wake }] });
  }
  world.schedule("open", 5, () => safe.set("open", true));
  world.advance();
  expect(known).toEqual({ bill: false, cat: undefined, cup: true });
});
