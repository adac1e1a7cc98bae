import { expect, test } from "vitest";
import { doing, worldOf } from "../../testing/worlds";
import { outcomeOf, script } from "./agent";
import { SELF } from "./references";

function room(options) {
  const world = worldOf(
    {
      bill: ["person", { location: "0,0" }],
      "near ball": ["ball", { location: "0,0", colour: "red" }],
      "far ball": ["ball", { location: "1,1", colour: "blue" }],
      "red cup": ["cup", { location: "1,1", colour: "red" }],
      "green cup": ["cup", { location: "1,1", colour: "green" }],
      "other red cup": ["cup", { location: "2,2", colour: "red" }],
    },
    options,
  );
  const picked = [];
  world.defineAction("person", "pick", (deed) => {
    picked.push(deed.object.name);
    deed.done();
  });
  return { world, picked };
}

function pick(object, options) {
  const { world, picked } = room(options);
  const percepts = doing(world, "bill", [{ kind: "act", name: "pick", object }]);
  world.advance();
  return picked[0] ?? percepts[0]?.reason;
}

test("Figure 3: the object at 1,1 that is the same colour as the ball sitting where I am", () => {
  expect(pick({ where: { location: "1,1", colour: { where: { class: "ball", location: SELF } } } })).toBe(
    "red cup",
  );
});

test("the world's own name", () => {
  expect([pick("far ball"), pick("jug")]).toEqual(["far ball", "Nothing is called “jug”."]);
});

test("no match is an error, which the agent is told of unless that is switched off", () => {
  const pink = { where: { class: "cup", colour: "pink" } };
  expect([pick(pink), pick(pink, { reportFailures: false })]).toEqual([
    "Nothing fits the description.",
    undefined,
  ]);
  expect(pick({ where: { colour: "blue" } })).toMatch("a class or a location");
});

test("many matches are an error, or a seeded choice among them all", () => {
  const red = { where: { class: "cup", colour: "red" } };
  expect(pick(red)).toBe("2 objects fit the description.");
  const choices = () => Array.from({ length: 20 }, (_, seed) => pick(red, { ambiguity: "choose", seed }));
  expect(new Set(choices())).toEqual(new Set(["red cup", "other red cup"]));
  expect(choices()).toEqual(choices());
});

test("a descriptor that contains itself is an error", () => {
  const endless = { where: { class: "cup" } };
  endless.where.colour = endless;
  expect(pick(endless)).toMatch("nested more than 32 deep");
});

test("a private name finds its object until the belief behind it goes stale", () => {
  const { world, picked } = room();
  const outcomes = [];
  const mine = { kind: "act", name: "pick", object: { private: "my toy" } };
  const process = script(function* () {
    yield* outcomeOf({ kind: "look", object: { where: { class: "ball", location: SELF } }, as: "my toy" });
    outcomes.push(yield* outcomeOf(mine));
    yield* outcomeOf({ kind: "wait", ms: 10 });
    outcomes.push(yield* outcomeOf(mine));
  });
  world.addAgent({ body: "bill", processes: [process] });
  world.schedule("roll away", 5, () => world.objects.named("near ball").set("location", "2,2"));
  world.advance();
  expect(picked).toEqual(["near ball"]);
  expect(outcomes.map(({ kind }) => kind)).toEqual(["done", "failed"]);
});
