import { expect, test } from "vitest";
import { Frames } from "./frames";

function kitchen() {
  const frames = new Frames();
  frames.defineClass({
    name: "thing",
    defaults: { weight: 1, hot: false },
    methods: { describe: () => "a thing" },
  });
  frames.defineClass({ name: "box", parents: ["thing"], defaults: { colour: "brown" } });
  frames.defineClass({
    name: "heater",
    parents: ["thing"],
    defaults: { weight: 5, colour: "steel", volts: 230 },
    hidden: ["volts"],
    methods: { describe: () => "a heater", switch: (self, on) => void self.set("hot", on) },
  });
  frames.defineClass({ name: "oven", parents: ["box", "heater"] });
  return { frames, oven: frames.create("oven", "oven", { location: "kitchen" }) };
}

test("an earlier parent overrides a later one, and both override the ancestor that they share", () => {
  const { oven } = kitchen();
  expect(oven.lineage).toEqual(["oven", "box", "heater", "thing"]);
  expect([oven.get("colour"), oven.get("weight"), oven.send("describe")]).toEqual(["brown", 5, "a heater"]);
});

test("a message runs the attached procedure on that object alone", () => {
  const { frames, oven } = kitchen();
  const other = frames.create("other", "oven");
  oven.send("switch", true);
  expect([oven.get("hot"), other.get("hot")]).toEqual([true, false]);
  expect(() => oven.send("fly")).toThrow("does not understand");
});

test("hidden attributes are inherited as hidden", () => {
  const { oven } = kitchen();
  expect(["all", "visible"].map((which) => oven.attributes(which).has("volts"))).toEqual([true, false]);
});

test("the indexes follow moves and removals", () => {
  const { frames, oven } = kitchen();
  oven.set("location", "yard");
  expect([frames.at("kitchen").size, frames.at("yard").size, frames.ofClass("heater").size]).toEqual([
    0, 1, 1,
  ]);
  frames.remove(oven);
  oven.set("location", "kitchen");
  expect([frames.at("kitchen").size, frames.at("yard").size, frames.ofClass("thing").size]).toEqual([
    0, 0, 0,
  ]);
  expect(frames.named("oven")).toBeUndefined();
});

test("a repeated name or an unknown parent is refused", () => {
  const { frames } = kitchen();
  expect(() => frames.create("oven", "box")).toThrow("already an object");
  expect(() => frames.defineClass({ name: "loop", parents: ["loop"] })).toThrow("no class called “loop”");
});
