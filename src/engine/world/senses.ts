import type { Action, Sighting } from "./agent";
import type { Frame, Frames, Value } from "./frames";
import { resolve } from "./references";
import type { Agent, Scheduler, Strand } from "./scheduler";
import type { Space } from "./space";

type Request = { strand: Strand; action: Extract<Action, { kind: "look" | "scan" }>; watched?: Frame };

/** Answers LOOK and SCAN once the world has changed, and carries SIGNALs. */
export class Senses {
  #requests = new Set<Request>();
  readonly #watchers = new Map<Frame, Map<Strand, Request>>();

  constructor(
    private readonly objects: Frames,
    private readonly space: Space,
    private readonly scheduler: Scheduler,
    private readonly fail: (strand: Strand, action: string, reason: string) => void,
  ) {
    objects.onChange((object, attribute) => {
      for (const [{ agent }, watch] of this.#watchers.get(object) ?? []) {
        // Waking a watcher would reveal that a hidden attribute had changed.
        if (agent.body === object || !object.hides(attribute)) this.#requests.add(watch);
      }
    });
  }

  get busy(): boolean {
    return this.#requests.size > 0;
  }

  request(strand: Strand, action: Request["action"]): void {
    this.#requests.add({ strand, action });
  }

  answerRequests(): void {
    const requests = this.#requests;
    this.#requests = new Set();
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
      for (const sighting of objects)
        this.#believe(agent, sighting, action.kind === "look" ? action.as : undefined);
      this.scheduler.deliver(strand, { kind: "seen", objects });
    }
  }

  signal(name: string, source: Frame, reveals: readonly string[], agents: Iterable<Agent>): void {
    for (const agent of agents) {
      if (agent.body === source || !this.space.hears(agent.body, source)) continue;
      if (agent.heardAtMs !== agent.mind.nowMs) agent.heard = 0;
      agent.heardAtMs = agent.mind.nowMs;
      if (agent.heard++ >= agent.bandwidth) continue;
      if (reveals.length > 0) this.reveal(agent, source, reveals);
      for (const strand of agent.strands)
        this.scheduler.deliver(strand, { kind: "signal", name, from: source.name });
    }
  }

  reveal(agent: Agent, object: Frame, attributes: readonly string[]): void {
    const whole = sightingOf(object, "all");
    const part = [...whole.attributes].filter(([attribute]) => attributes.includes(attribute));
    this.#believe(agent, { ...whole, attributes: new Map(part) });
  }

  #believe({ beliefs }: Agent, { name, className, attributes }: Sighting, privateName = name): void {
    if (beliefs === this.objects) return;
    if (!beliefs.hasClass(className)) beliefs.defineClass({ name: className });
    let believed = beliefs.named(privateName);
    // A private name that is given to another kind of object starts afresh.
    if (believed && privateName !== name && believed.className !== className) {
      beliefs.remove(believed);
      believed = undefined;
    }
    believed ??= beliefs.create(privateName, className);
    for (const [attribute, value] of attributes) believed.set(attribute, value);
  }

  #look(request: Request, action: Extract<Action, { kind: "look" }>): Sighting[] | string {
    const { agent } = request.strand;
    const object = request.watched ?? resolve(action.object, this.objects, agent);
    if (typeof object === "string") return object;
    if (action.keep && !request.watched) {
      const watchers = this.#watchers.get(object) ?? new Map<Strand, Request>();
      this.#watchers.set(object, watchers.set(request.strand, { ...request, watched: object }));
    }
    if (action.keep === false) this.#watchers.get(object)?.delete(request.strand);
    if (object === agent.body) return [sightingOf(object, "all")];
    if (this.space.sightDistance(agent.body, object) === undefined) return "It is out of sight.";
    return [sightingOf(object, "visible")];
  }

  #scan({ body, notice }: Agent, direction: Value | undefined): Sighting[] {
    const inSight = [...(this.space.near?.(body) ?? this.objects.all())]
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
  const { name, className, lineage } = object;
  return { name, className, lineage: [...lineage], attributes: object.attributes(which) };
}
