import { getOrInsert } from "../../maps";
import { changedBy, type Effect, type ObjectAttribute, type State } from "../../model/effect";
import type { Task } from "../../model/task";
import type { Random } from "../../stats/random";
import type { WorldEvent } from "../../world/events";
import type { Frame, Frames, Value } from "../../world/frames";
import type { World } from "../../world/world";
import type { Noise } from "../trace/trace";

/** Who brings effects about, and whose attributes they mean when they name no object. */
export type Cause = { actor: Frame; subject: Frame | undefined; random: Random; beliefs?: Frames };

export function drawValue({ value, upTo }: { value: Value; upTo?: number }, chance: number): Value {
  if (typeof value !== "number" || upTo === undefined || upTo <= value) return value;
  return value + Math.floor(chance * (Math.floor(upTo - value) + 1));
}

/** The physics of effects: changes now, and events that wait for their time unless they are called off. */
export class Effects {
  readonly noises: Noise[] = [];
  /** Delayed effects, under the object whose state they depend on. */
  readonly #conditional = new Map<Frame, Map<WorldEvent, State>>();

  constructor(
    private readonly world: World,
    private readonly count: () => void,
  ) {
    world.objects.onChange((object, attribute, value) => {
      const waiting = this.#conditional.get(object);
      for (const [event, state] of waiting ?? []) {
        if (state.attribute !== attribute || state.value === value) continue;
        world.cancel(event);
        waiting?.delete(event);
      }
    });
  }

  /** Gives one of the cast the action `perform`, with a task's id and whether this is its start. */
  attachTasks(actor: Frame, tasks: readonly Task[], beliefs: Frames): void {
    const known = new Map<Value, { effects: NonNullable<Task["effects"]>; random: Random }>();
    for (const { id, effects } of tasks) {
      if (effects) known.set(id, { effects, random: this.world.randomStream(actor.name, id, "effects") });
    }
    this.world.defineAction(actor, "perform", (deed) => {
      const [id, atStart] = deed.with;
      const task = known.get(id);
      if (!task) return deed.fail("The task has no effects.");
      const subject = deed.object === actor ? undefined : deed.object;
      for (const effect of task.effects) {
        if (!!effect.atStart === atStart)
          this.cause(effect, { actor, subject, random: task.random, beliefs });
      }
      deed.done();
    });
  }

  /** An effect on an attribute that is not there does nothing; `looseEnds` names those. */
  cause(effect: Effect, { actor, subject, random, beliefs }: Cause): void {
    const { world } = this;
    const { attribute, afterMs, while: state } = effect;
    const ownerOf = ({ of }: ObjectAttribute) => (of === undefined ? subject : world.objects.named(of));
    // Both numbers are always drawn, so that changing one chance leaves the other effects' draws as they were.
    const [happens, amount] = [random() < (effect.chance ?? 1), drawValue(effect, random())];
    const [object, guard] = [ownerOf(effect), state && ownerOf(state)];
    if (!happens || object?.get(attribute) === undefined) return;
    if (state && guard?.get(state.attribute) !== state.value) return;

    if (!afterMs) {
      this.#apply(effect, object, amount, actor);
      // She knows what her own hands did, unless it was to something that she could not see and had never learnt.
      if (!object.hides(attribute) || beliefs?.named(object.name)?.get(attribute) !== undefined)
        world.reveal(actor, object, [attribute]);
      return;
    }
    const event: WorldEvent = world.schedule(attribute, afterMs, () => {
      if (guard) this.#conditional.get(guard)?.delete(event);
      this.#apply(effect, object, amount, actor);
    });
    if (guard && state) getOrInsert(this.#conditional, guard, () => new Map()).set(event, state);
  }

  #apply({ attribute, how, noise }: Effect, object: Frame, amount: Value, actor: Frame): void {
    const changed = changedBy(how, object.get(attribute), amount);
    if (changed !== undefined) object.set(attribute, changed);
    else if (how === "learn") this.world.reveal(actor, object, [attribute]);
    else return;
    if (!noise) return;
    this.count();
    this.noises.push({ atMs: this.world.nowMs, object: object.name, name: noise });
    this.world.signal(noise, object, [attribute]);
  }
}
