// People who work for a while, queue for a cabinet, use it and give it back. kernel-simpy.py is the same model,
// with the same random numbers.
import { type Action, script } from "../src/engine/world/agent";
import { defineSharing } from "../src/engine/world/resources";
import { World } from "../src/engine/world/world";

export type Load = { people: number; units: number; untilMs: number; idle?: number };

/** `seconds` is CPU time, of every thread, once the agents have been added. */
export type Result = { visits: number; waitedMs: number; seconds: number };

const TAKE: Action[] = [{ kind: "act", name: "take", object: "cabinet" }];
const RELEASE: Action = { kind: "act", name: "release", object: "cabinet" };

export function runKernel({ people, units, untilMs, idle = 0 }: Load): Result {
  const world = new World({ seed: 1 });
  for (const name of ["person", "cabinet"]) world.objects.defineClass({ name });
  world.objects.create("cabinet", "cabinet", { capacity: units });
  defineSharing(world, "person");
  let [visits, waitedMs] = [0, 0];
  for (let number = 0; number < people + idle; number++) {
    let state = 1 + 7919 * number;
    const upTo = (ms: number): Action => {
      state = (state * 48271) % 2147483647;
      return { kind: "wait", ms: 1 + (state % ms) };
    };
    const visitor = script(function* (mind) {
      if (number >= people) return;
      yield [upTo(1_800_000)];
      for (;;) {
        const askedMs = mind.nowMs;
        yield TAKE;
        waitedMs += mind.nowMs - askedMs;
        yield [upTo(200_000)];
        visits++;
        yield [RELEASE, upTo(1_800_000)];
      }
    });
    world.addAgent({ body: world.objects.create(`person ${number}`, "person").name, processes: [visitor] });
  }
  world.advance(0);
  const before = process.cpuUsage();
  world.advance(untilMs);
  const { user, system } = process.cpuUsage(before);
  return { visits, waitedMs, seconds: (user + system) / 1e6 };
}
