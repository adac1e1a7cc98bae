import type { Model } from "../model/model";
import { drawTiming } from "../model/sample";
import { type Move, nextStep, startWalk } from "../model/stepper";
import type { Task } from "../model/task";
import { type Random, randomStream } from "../stats/random";
import { type Mind, outcomeOf, type Script } from "../world/agent";
import { ObservationFacts, type Presenter } from "./facts";
import type { AgentRecorder } from "./recorder";
import type { CastMember, Scenario } from "./scenario";

/** However late she arrives, she spends this long on a task, so that every step can be seen. */
const SHORTEST_ACT_MS = 1000;
const PAUSE_BETWEEN_OBSERVATIONS_MS = 2000;
const NOT_YET = Number.POSITIVE_INFINITY;

export type Part = {
  scenario: Scenario;
  member: CastMember;
  model: Model;
  diary: AgentRecorder;
  presenter: Presenter;
};

/** An agent that plays a model: one observation after another, each from her base and back to it. */
export class Player {
  readonly #part: Part;
  readonly #mind: Mind;
  /** With no place for any task, the whole observation would be played out at her base. */
  readonly #placeless: boolean;
  /** Where no object has an attribute, looking round would tell her nothing. */
  readonly #looksRound: boolean;
  #subject: string | undefined;

  constructor(part: Part, mind: Mind) {
    this.#part = part;
    this.#mind = mind;
    this.#placeless = part.model.tasks.every((task) => task.staging.place === "here");
    this.#looksRound = (part.scenario.kinds ?? []).some((kind) => kind.attributes.length > 0);
  }

  *play(): Script {
    const { scenario, member } = this.#part;
    const count = "observations" in scenario.length ? scenario.length.observations : Number.POSITIVE_INFINITY;
    for (let number = 0; number < count; number++) {
      this.#subject = member.subjects[number % member.subjects.length];
      yield* this.#walkTo(member.base, 0);
      if (this.#looksRound) yield* outcomeOf({ kind: "scan" });
      yield* this.#observation(number);
      yield* outcomeOf({ kind: "wait", ms: PAUSE_BETWEEN_OBSERVATIONS_MS });
    }
  }

  *#observation(number: number): Script {
    const { scenario, member, model, diary, presenter } = this.#part;
    const mind = this.#mind;
    const stream = (purpose: string) => randomStream(scenario.seed, member.id, number, purpose);
    const [path, times] = [stream("path"), stream("times")];
    const walk = startWalk(model);
    const occasion = { member: member.id, observation: number, subject: this.#subject };
    const facts = new ObservationFacts(walk, occasion, { mind, presenter, diary }, stream("inputs"));
    const row = diary.observations.append({
      startMs: mind.nowMs,
      endMs: NOT_YET,
      overrunMs: 0,
      subject: scenario.objects.findIndex(({ id }) => id === this.#subject),
      firstStep: diary.steps.rows,
      firstDecision: diary.decisions.rows,
    });
    diary.inputs.push(facts.values);

    let overrunMs = 0;
    for (let first = true; ; first = false) {
      const move = nextStep(walk, facts, path);
      if (move.kind === "question") {
        presenter.ask({ ...facts.questionOn(move.input), procedure: move.procedure, node: move.node });
        // The answer becomes part of the scenario, and the run is then played again.
        for (;;) yield [];
      }
      if (move.kind === "end") break;
      overrunMs += yield* this.#step(move, walk.latest, first, times);
      facts.drawn.afterTask(move.task);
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
    yield* this.#perform(task, true);
    yield* outcomeOf({ kind: "wait", ms: endMs - actMs });
    yield* this.#perform(task, false);
    return endMs - (chosenMs + waitMs + durationMs);
  }

  /** The start or the end of a task: its effects, and then a look round. */
  *#perform({ id, effects }: Task, atStart: boolean): Script {
    if (effects?.some((effect) => !!effect.atStart === atStart)) {
      yield* outcomeOf({ kind: "act", name: "perform", object: this.#subject, with: [id, atStart] });
    }
    if (this.#looksRound) yield* outcomeOf({ kind: "scan" });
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
