import type { Frame } from "./frames";
import type { Deed, World } from "./world";

type Line = {
  /** Released holders stay as false, because deleting and adding in turn makes the map rehash again and again. */
  holds: Map<Frame, boolean>;
  held: number;
  waiting: (Deed | undefined)[];
  served: number;
};

/**
 * Gives a class of agents the actions `take` and `release`, for any object with a numeric `capacity`.
 * `take` is done once a unit is free, first come first served; `release` gives the unit back or leaves the
 * line, and reports only a failure.
 */
export function defineSharing(world: World, className: string): void {
  const lines = new Map<Frame, Line>();

  function serve(object: Frame, line: Line): void {
    const capacity = Number(object.get("capacity"));
    while (line.served < line.waiting.length && line.held < capacity) {
      const deed = line.waiting[line.served++];
      if (!deed) continue;
      if (line.holds.get(deed.actor)) {
        deed.fail(`“${deed.actor.name}” already holds “${object.name}”.`);
        continue;
      }
      line.holds.set(deed.actor, true);
      line.held++;
      deed.done();
    }
    // Dropping the served in batches keeps a long line from being copied at every turn.
    if (line.served > 64 && line.served * 2 > line.waiting.length) {
      line.waiting = line.waiting.slice(line.served);
      line.served = 0;
    }
  }

  world.objects.onChange((object, attribute) => {
    const line = attribute === "capacity" && lines.get(object);
    if (line) serve(object, line);
  });

  world.defineAction(className, "take", (deed) => {
    const { object, actor } = deed;
    let line = lines.get(object);
    if (!line) {
      if (typeof object.get("capacity") !== "number") return deed.fail(`“${object.name}” has no capacity.`);
      line = { holds: new Map(), held: 0, waiting: [], served: 0 };
      lines.set(object, line);
    }
    if (line.holds.get(actor)) return deed.fail(`“${actor.name}” already holds “${object.name}”.`);
    line.waiting.push(deed);
    serve(object, line);
  });

  world.defineAction(className, "release", (deed) => {
    const line = lines.get(deed.object);
    if (line?.holds.get(deed.actor)) {
      line.holds.set(deed.actor, false);
      line.held--;
      return serve(deed.object, line);
    }
    const place = line?.waiting.findLastIndex((each) => each?.actor === deed.actor) ?? -1;
    if (!line || place < line.served)
      return deed.fail(`“${deed.actor.name}” does not hold “${deed.object.name}”.`);
    line.waiting[place]?.fail("It left the line.");
    line.waiting[place] = undefined;
  });
}
