import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing, worldOf } from "../../testing/worlds";

describe("the paper's thrown ball", () => {
  /** A line with a wall at 10. Each second the ball moves by its speed and then loses one of it. */
  function court() {
    const world = worldOf({ bill: ["person", {}], ann: ["person", {}] });
    const story = [];
    let next = null;
    const then = (ball, name, afterMs) => {
      next = world.schedule(name, afterMs, () => {
        ball.send(name);
        story.push(`${world.nowMs / 1000} ${name} ${ball.get("location")}`);
      });
    };
    world.objects.defineClass({
      name: "ball",
      methods: {
        throw(ball, speed) {
          ball.set("speed", speed);
          then(ball, "travel", 1000);
        },
        travel(ball) {
          const speed = ball.get("speed");
          ball.set("location", Math.min(10, ball.get("location") + speed));
          ball.set("speed", speed - Math.sign(speed));
          if (ball.get("location") === 10) then(ball, "bounce", 0);
          else then(ball, ball.get("speed") === 0 ? "stop" : "travel", 1000);
        },
        bounce: (ball) => ball.send("throw", -ball.get("speed")),
        deflect(ball, speed) {
          world.cancel(next);
          ball.send("throw", speed);
        },
        stop: () => undefined,
      },
    });
    world.objects.create("ball", "ball", { location: 0 });
    world.defineAction("person", "throw", (deed) => {
      deed.object.send("throw", ...deed.with);
      deed.done();
    });
    const percepts = doing(world, "bill", [
      { kind: "act", name: "throw", object: "ball", with: [3], intention: "tire the dog" },
    ]);
    return { world, story, percepts };
  }

  test("travels and stops, with one event of its series waiting at a time", () => {
    const { world, story, percepts } = court();
    for (const atMs of [0, 1500, 2500]) {
      world.advance(atMs);
      expect(world.pendingEvents().map(({ name }) => name)).toEqual(["travel"]);
    }
    world.advance();
    expect(story).toEqual(["1 travel 3", "2 travel 5", "3 travel 6", "4 stop 6"]);
    // Bill knows of his intention and his arm, and nothing of the flight.
    expect(percepts).toEqual([{ kind: "done", action: "throw", intention: "tire the dog", atMs: 0 }]);
  });

  test("is deflected, bounces and stops", () => {
    const { world, story } = court();
    world.schedule("struck by another ball", 1500, () => world.objects.named("ball").send("deflect", 4));
    world.advance();
    expect(story).toEqual([
      "1 travel 3",
      "2.5 travel 7",
      "3.5 travel 10",
      "3.5 bounce 10",
      "4.5 travel 8",
      "5.5 travel 7",
      "6.5 stop 7",
    ]);
  });
});

test("whatever is inserted, moved or cancelled, events run by time, then priority, then insertion", () => {
  const edit = fc.record({ event: fc.nat(25), atMs: fc.option(fc.nat(6)), priority: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 120, size: "max" }), (edits) => {
      const world = worldOf({});
      const [ran, events, expected] = [[], new Map(), new Map()];
      for (const { event, atMs, priority } of edits) {
        expected.delete(event);
        if (atMs !== null) expected.set(event, { event, atMs, priority });
        if (atMs === null) events.has(event) && world.cancel(events.get(event));
        else if (events.has(event)) world.reschedule(events.get(event), atMs, priority);
        else
          events.set(
            event,
            world.schedule("", atMs, () => ran.push(event), priority),
          );
      }
      world.advance();
      expect(ran).toEqual(
        [...expected.values()]
          .sort((a, b) => a.atMs - b.atMs || a.priority - b.priority)
          .map(({ event }) => event),
      );
    }),
    { seed: 1 },
  );
});

test("what a waiting event does can be changed", () => {
  const world = worldOf({});
  const ran = [];
  world.schedule("pop", 5, () => ran.push("toast")).run = () => ran.push("smoke");
  world.advance();
  expect(ran).toEqual(["smoke"]);
});

test("a series that takes no time is refused by name, as is an event in the past", () => {
  const world = worldOf({});
  const echo = () => world.schedule("echo", 0, echo);
  echo();
  expect(() => world.advance()).toThrow("“echo” went round 10,000 times");
  expect(() => world.schedule("late", -1, echo)).toThrow("cannot happen");
});
