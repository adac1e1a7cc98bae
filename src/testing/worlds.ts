import { script } from "../engine/world/agent";
import { World } from "../engine/world/world";

/** `objects` maps each name to its class and attributes. Classes are defined as they are met. */
export function worldOf(objects, options = {}) {
  const world = new World({ seed: 1, ...options });
  for (const [name, [className, attributes]] of Object.entries(objects)) {
    if (!world.objects.hasClass(className)) world.objects.defineClass({ name: className });
    world.objects.create(name, className, attributes);
  }
  return world;
}

/** Adds an agent that commits the actions at once, and returns the list in which its percepts gather. */
export function doing(world, body, actions, definition = {}) {
  const percepts = [];
  const process = script(function* (mind) {
    for (let next = actions; ; next = [])
      for (const percept of yield next) percepts.push({ ...percept, atMs: mind.nowMs });
  });
  world.addAgent({ body, processes: [process], ...definition });
  return percepts;
}

export const namesSeen = (percepts) =>
  percepts.flatMap(({ objects = [] }) => objects.map(({ name }) => name));
