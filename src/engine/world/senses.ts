import type { Action, Sighting } from "./agent";
import type { Frame, Frames, Value } from "./frames";
import { resolve } from "./references";
import type { Agent, Scheduler, Strand } from "./scheduler";
import type { Space } from "./space";

type Request = { strand: Strand; action: Extract<Action, { kind: "look" | "scan" }>; watched?: Frame };

/** Answers LOOK and SCAN once the world has changed, and carries SIGNALs. */
export class Senses {
  #requests: Request[] = [];
  readonly #watchers = new Map<Frame, Request[]>();

  constructor(
    private readonly objects: Frames,
    private readonly space: Space,
    private readonly scheduler: Scheduler,
    private readonly fail: (strand: Strand, action: string, reason: string) => void,
  ) {
    objects.onChange((object) => {
      for (const watch of this.#watchers.get(object) ?? []) {
        if (!this.#requests.includes(watch)) this.#requests.push(watch);
      }
    });
  }

  get busy(): boolean {
    return this.#requests.length > 0;
  }

  request(strand: Strand, action: Request["action"]): void {
    this.#requests.push({ strand, action });
  }

  answerRequests(): void {
    const requests = this.#requests;
    this.#requests = [];
    const seenSoFar = new Map<Agent, number>();
    for (const request of requests) {
      const { strand, action } = request;
      const { agent } = strand;
      const seen = seenSoFar.get(agent) ?? 0;
      const found =
        action.kind === "scan" ? this.#scan(agent, action.direction) : this.#look(request, action);
      if (typeof found === "string") {
        if (!request.watched) this.fail(strand, "look", found);
        continue;
      }
      const objects = found.slice(0, agent.bandwidth - seen);
      seenSoFar.set(agent, seen + objects.length);
      if (agent.beliefs !== this.objects) {
        for (const sighting of objects)
          believe(agent.beliefs, sighting, action.kind === "look" ? action.as : undefined);
      }
      this.scheduler.deliver(strand, { kind: "seen", objects });
    }
  }

  signal(name: string, source: Frame, agents: Iterable<Agent>): void {
    for (const { body, bandwidth, strands } of agents) {
      if (body === source || !this.space.hears(body, source)) continue;
      for (const strand of strands) {
        const heard = strand.inbox?.filter((percept) => percept.kind === "signal").length ?? 0;
        if (heard < bandwidth) this.scheduler.deliver(strand, { kind: "signal", name, from: source.name });
      }
    }
  }

  #look(request: Request, action: Extract<Action, { kind: "look" }>): Sighting[] | string {
    const { agent } = request.strand;
    const object = request.watched ?? resolve(action.object, this.objects, agent);
    if (typeof object === "string") return object;
    if (action.keep && !request.watched) {
      const others = this.#watchers.get(object)?.filter(({ strand }) => strand !== request.strand) ?? [];
      this.#watchers.set(object, [...others, { ...request, watched: object }]);
    }
    if (object === agent.body) return [sightingOf(object, "all")];
    if (this.space.sightDistance(agent.body, object) === undefined) return "It is out of sight.";
    return [sightingOf(object, "visible")];
  }

  #scan({ body, notice }: Agent, direction: Value | undefined): Sighting[] {
    const inSight = [...this.objects.all()]
      .flatMap((object) => {
        const distance = object === body ? undefined : this.space.sightDistance(body, object, direction);
        return distance === undefined ? [] : { object, distance };
      })
      .sort((a, b) => a.distance - b.distance)
      .map(({ object }) => sightingOf(object, "visible"));
    return notice ? notice(inSight) : inSight;
  }
}

function sightingOf(object: Frame, which: "all" | "visible"): Sighting {
  return { name: object.name, className: object.className, attributes: object.attributes(which) };
}

function believe(beliefs: Frames, { name, className, attributes }: Sighting, privateName = name): void {
  if (!beliefs.hasClass(className)) beliefs.defineClass({ name: className });
  const believed = beliefs.named(privateName) ?? beliefs.create(privateName, className);
  for (const [attribute, value] of attributes) believed.set(attribute, value);
}
