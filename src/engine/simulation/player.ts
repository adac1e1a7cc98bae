import { drawInputs } from "../model/draw-inputs";
import type { Model } from "../model/model";
import { drawTiming } from "../model/sample";
import { type Facts, type Move, nextStep, startWalk } from "../model/stepper";
import { type Random, randomStream } from "../stats/random";
import { type Mind, outcomeOf, type Script } from "../world/agent";
import type { AgentRecorder } from "./recorder";
import type { CastMember, Scenario } from "./scenario";

/** However late she arrives, she spends this long on a task, so that every step can be seen. */
const SHORTEST_ACT_MS = 1000;
const PAUSE_BETWEEN_OBSERVATIONS_MS = 2000;
const DAY_MS = 86_400_000;
const NOT_YET = Number.POSITIVE_INFINITY;

export type Part = { scenario: Scenario; member: CastMember; model: Model; diary: AgentRecorder };

/** An agent that plays a model: one observation after another, each from her base and back to it. */
export class Player {
  readonly #part: Part;
  readonly #mind: Mind;
  /** With no place for any task, the whole observation would be played out at her base. */
  readonly #placeless: boolean;
  #subject: string | undefined;

  constructor(part: Part, mind: Mind) {
    this.#part = part;
    this.#mind = mind;
    this.#placeless = part.model.tasks.every((task) => task.staging.place === "here");
  }

  *play(): Script {
    const { scenario, member } = this.#part;
    const count = "observations" in scenario.length ? scenario.length.observations : Number.POSITIVE_INFINITY;
    for (let number = 0; number < count; number++) {
      this.#subject = member.subjects[number % member.subjects.length];
      yield* this.#walkTo(member.base, 0);
      yield* this.#observation(number);
      yield* outcomeOf({ kind: "wait", ms: PAUSE_BETWEEN_OBSERVATIONS_MS });
    }
  }

  *#observation(number: number): Script {
    const { scenario, member, model, diary } = this.#part;
    const mind = this.#mind;
    const stream = (purpose: string) => randomStream(scenario.seed, member.id, number, purpose);
    const [path, times] = [stream("path"), stream("times")];
    const inputs = drawInputs(model, stream("inputs"));
    const facts: Facts = {
      input: (id) => inputs.get(id),
      clockMinutes: () => (((mind.nowMs % DAY_MS) + DAY_MS) % DAY_MS) / 60_000,
    };
    const row = diary.observations.append({
      startMs: mind.nowMs,
      endMs: NOT_YET,
      overrunMs: 0,
      subject: scenario.objects.findIndex(({ id }) => id === this.#subject),
      firstStep: diary.steps.rows,
      firstDecision: diary.decisions.rows,
    });
    diary.inputs.push(inputs);

    const walk = startWalk(model);
    let overrunMs = 0;
    for (let first = true; ; first = false) {
      const move = nextStep(walk, facts, path);
      for (const decision of move.decisions) {
        const node = diary.nodeIndex(decision);
        diary.decisions.append({ atMs: mind.nowMs, node, rule: decision.rule, step: diary.steps.rows });
      }
      if (move.kind !== "task") break;
      overrunMs += yield* this.#step(move, walk.latest, first, times);
    }
    const finishedMs = mind.nowMs;
    yield* this.#walkTo(member.base, 0);
    diary.observations.complete(row, { endMs: mind.nowMs, overrunMs: overrunMs + mind.nowMs - finishedMs });
  }

  /** Returns the time that it took beyond the wait and the duration that were drawn. */
  *#step(
    move: Extract<Move, { kind: "task" }>,
    taskIndex: number,
    first: boolean,
    random: Random,
  ): Script<number> {
    const { diary } = this.#part;
    const { task } = move;
    const { durationMs, ...drawn } = drawTiming(task, random);
    // Waits are measured between steps, so there is none before the first.
    const waitMs = first ? 0 : drawn.waitMs;
    const chosenMs = this.#mind.nowMs;
    const node = diary.nodeIndex(move, taskIndex);
    const row = diary.steps.append({ chosenMs, startMs: NOT_YET, actMs: NOT_YET, endMs: NOT_YET, node });

    const place = first && this.#placeless ? "room" : task.staging.place;
    const arrived = place !== "here" && (yield* this.#walkTo(place, waitMs));
    if (!arrived && task.staging.place !== "here") diary.unplaced.add(taskIndex);
    if (!arrived && waitMs > 0) yield* outcomeOf({ kind: "wait", ms: waitMs });

    const actMs = this.#mind.nowMs;
    const startMs = task.durationIncludesTravel ? chosenMs + waitMs : actMs;
    const endMs = Math.max(startMs + durationMs, actMs + SHORTEST_ACT_MS);
    diary.steps.complete(row, { startMs, actMs, endMs });
    yield* outcomeOf({ kind: "wait", ms: endMs - actMs });
    return endMs - (chosenMs + waitMs + durationMs);
  }

  *#walkTo(place: string, dueInMs: number): Script<boolean> {
    const outcome = yield* outcomeOf({
      kind: "act",
      name: "walk",
      object: this.#subject,
      with: [place, dueInMs],
    });
    return outcome.kind === "done";
  }
}
