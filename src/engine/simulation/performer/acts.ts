// All that a performer does to the world. Each lasts until the world has answered.
import type { Task } from "../../model/task";
import { type Mind, outcomeOf, type Script } from "../../world/agent";
import { TOUCH } from "../objects/contamination";
import { type KitPlan, kitPlanOf, USE_KIT } from "../objects/wear-and-carry";
import { NOT_YET, type Part } from "./part";

/** The name of an object with a capacity, and its number in the trace. */
export type Held = { object: string; index: number };

export class Acts {
  /** The id of the object that they are about. */
  subject: string | undefined;
  readonly #part: Part;
  readonly #mind: Mind;
  readonly #kit: KitPlan;

  constructor(part: Part, mind: Mind) {
    this.#part = part;
    this.#mind = mind;
    this.#kit = kitPlanOf(part.model);
  }

  *contaminate(name: string, task = -1): Script {
    if (this.#part.conduct?.protocol.contamination)
      yield* outcomeOf({ kind: "act", name, object: this.subject, with: [task] });
  }

  *changeKit(name: string, ...how: number[]): Script {
    if (this.#kit.facts.length > 0) yield* outcomeOf({ kind: "act", name, object: this.subject, with: how });
  }

  *walkTo(place: string, dueInMs = 0, crawls = false): Script<boolean> {
    const outcome = yield* outcomeOf({
      kind: "act",
      name: "walk",
      object: this.subject,
      with: [place, dueInMs, crawls],
    });
    return outcome.kind === "done";
  }

  *lookRound(): Script {
    if (this.#part.looksRound) yield* outcomeOf({ kind: "scan" });
  }

  /** Returns how long she stood in line. */
  *take({ object, index }: Held): Script<number> {
    const { queues } = this.#part.diary;
    const startMs = this.#mind.nowMs;
    const row = queues.append({ startMs, endMs: NOT_YET, equipment: index });
    yield* outcomeOf({ kind: "act", name: "take", object });
    queues.complete(row, { endMs: this.#mind.nowMs });
    return this.#mind.nowMs - startMs;
  }

  *release({ object }: Held): Script {
    // Letting go has no outcome to wait for, so a timer for this same instant wakes her.
    yield [
      { kind: "act", name: "release", object },
      { kind: "wait", ms: 0 },
    ];
  }

  /** `index` is the task's in her model. */
  *begin(task: Task, index: number): Script {
    if (this.#kit.changes[index]?.[1].length) yield* this.changeKit(USE_KIT, index, 1);
    if (this.#part.looksRound || task.effects) yield* this.#perform(task, true);
  }

  /** A task that was given up has no effects. */
  *finish(task: Task, index: number, isDone: boolean): Script {
    if (this.#kit.changes[index]?.[0].length) yield* this.changeKit(USE_KIT, index, 0);
    if (isDone && (this.#part.looksRound || task.effects)) yield* this.#perform(task, false);
    yield* this.contaminate(TOUCH, index);
  }

  /** Its effects for the start or the end, and then a look round. */
  *#perform({ id, effects }: Task, atStart: boolean): Script {
    if (effects?.some((effect) => !!effect.atStart === atStart))
      yield* outcomeOf({ kind: "act", name: "perform", object: this.subject, with: [id, atStart] });
    yield* this.lookRound();
  }
}
