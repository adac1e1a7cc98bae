import type { Model } from "../model/model";
import { Refusal } from "../refusal";
import type { Site } from "../site/site";
import { script } from "../world/agent";
import { World } from "../world/world";
import { Ground } from "./ground";
import { Player } from "./player";
import { AgentRecorder, recordCounter } from "./recorder";
import type { Scenario } from "./scenario";
import type { Trace } from "./trace";

export const LONGEST_RUN_DAYS = 3653;
const LONGEST_RUN_MS = LONGEST_RUN_DAYS * 86_400_000;

/** A scenario with what it refers to. `models` holds one for each of the cast. */
export type Production = { scenario: Scenario; site: Site; models: Model[] };

export function productionOf(project: { sites: Site[]; models: Model[] }, scenario: Scenario): Production {
  const site = project.sites.find(({ id }) => id === scenario.site);
  if (!site) throw new Refusal(`The site of “${scenario.name}” is no longer in the project.`);
  const models = scenario.cast.map((member) => {
    const model = project.models.find(({ id }) => id === member.model);
    if (!model) throw new Refusal(`The model that “${member.name}” plays is no longer in the project.`);
    return model;
  });
  return { scenario, site, models };
}

export type Run = {
  /** Plays on to `untilMs` on the scenario's clock, or to the end. After a refusal, the trace so far is still good. */
  advance(untilMs?: number): void;
  trace(): Trace;
};

export function startRun({ scenario, site, models }: Production): Run {
  const { startMs, seed, length } = scenario;
  if ("ms" in length && length.ms > LONGEST_RUN_MS) throw new Refusal("A run can last ten years at most.");
  const lastMs = startMs + ("ms" in length ? length.ms : LONGEST_RUN_MS);
  const count = recordCounter();
  const ground = new Ground(site, count);
  const world = new World({ seed, startMs });
  world.objects.defineClass({ name: "thing" });
  world.defineAction("thing", "walk", (deed) => ground.walk(world, deed));
  for (const object of scenario.objects) ground.placeObject(world.objects.create(object.id, "thing"), object);

  let playing = scenario.cast.length;
  const diaries = scenario.cast.map((member, index) => {
    const subjects = member.subjects.map((id) => world.objects.named(id));
    if (subjects.includes(undefined))
      throw new Refusal(`“${member.name}” looks after someone who is not in the scenario.`);
    ground.placeMember(world.objects.create(member.id, "thing"), member, subjects[0]);
    const diary = new AgentRecorder(member.id, count);
    const process = script(function* (mind) {
      yield* new Player({ scenario, member, model: models[index], diary }, mind).play();
      if (--playing === 0) world.pause();
    });
    world.addAgent({ body: member.id, processes: [process] });
    return diary;
  });

  return {
    advance(untilMs = lastMs) {
      if (playing > 0) world.advance(Math.min(untilMs, lastMs));
    },
    trace: () => ({
      startMs,
      endMs: world.nowMs,
      spots: ground.wayfinder.spots,
      routes: [...ground.wayfinder.routes],
      bodies: ground.bodies.map((body) => body.track()),
      agents: diaries.map((diary) => diary.track()),
    }),
  };
}
