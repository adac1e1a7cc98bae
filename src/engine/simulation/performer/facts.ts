import { MINUTE_MS, timeOfDayMs } from "../../calendar";
import type { Operand } from "../../model/condition";
import { changesEveryTime, type InputId, TYPE_OF_VALUES, type Value } from "../../model/input";
import type { InputValues } from "../../model/play/draw-inputs";
import { DrawnInputs } from "../../model/play/drawn-inputs";
import { type Decision, operandValue, PENDING, type RuleContext, type Walk } from "../../model/play/stepper";
import type { DecisionPoint } from "../../model/procedure";
import type { Random } from "../../stats/random";
import type { Mind } from "../../world/agent";
import type { Answer } from "../scenario/scenario";
import { type Reading, reasonsFor } from "../trace/reasons";
import type { AgentRecorder } from "../trace/recorder";
import type { Question } from "../trace/trace";

type Asked = Omit<Answer, "value">;

export type Presenter = {
  /** `undefined` leaves it to the fallback. */
  answerTo(asked: Asked): Value | undefined | typeof PENDING;
  ask(question: Question): void;
};

export function answerBook(answers: readonly Answer[], isAttended: () => boolean): Presenter["answerTo"] {
  const keyOf = ({ member, observation, input, asked }: Asked) =>
    JSON.stringify([member, observation, input, asked]);
  const given = new Map(answers.map((answer) => [keyOf(answer), answer.value]));
  return (asked) => (isAttended() && !given.has(keyOf(asked)) ? PENDING : given.get(keyOf(asked)));
}

/** What rules read during one observation: draws, the agent's beliefs and the presenter's answers. */
export class ObservationFacts implements RuleContext {
  /** As drawn or, if perceived or asked for, as first read. */
  readonly values: InputValues;
  readonly drawn: DrawnInputs;
  readonly #alreadyRead = new Set<InputId>();
  readonly #readForThisDecision = new Set<InputId>();
  readonly #timesAsked = new Map<InputId, number>();

  constructor(
    private readonly walk: Walk,
    private readonly occasion: { member: string; observation: number; subject: string | undefined },
    private readonly agent: { mind: Mind; presenter: Presenter; diary: AgentRecorder },
    random: Random,
  ) {
    this.drawn = new DrawnInputs(walk.plan.model, random);
    this.values = new Map(this.drawn.first);
  }

  input(id: InputId): Value | undefined | typeof PENDING {
    const reading = this.#read(id);
    if (reading === PENDING) return PENDING;
    if (reading.from !== "drawn") {
      if (!this.#alreadyRead.has(id) && reading.value !== undefined) this.values.set(id, reading.value);
      this.#alreadyRead.add(id);
      this.#readForThisDecision.add(id);
    }
    return reading.value;
  }

  clockMinutes(): number {
    return timeOfDayMs(this.agent.mind.nowMs) / MINUTE_MS;
  }

  decided(point: DecisionPoint, decision: Decision): void {
    const { mind, diary } = this.agent;
    if (diary.explains) {
      const reasons = reasonsFor(point, decision.rule, (operand) => this.#settled(operand));
      diary.decisions.append({
        atMs: mind.nowMs,
        node: diary.nodeIndex(decision),
        rule: decision.rule,
        step: diary.steps.rows,
        reasons: diary.reasonsIndex(reasons),
      });
    }
    const { model } = this.walk.plan;
    for (const id of this.#readForThisDecision) {
      if (model.inputs.some((input) => input.id === id && changesEveryTime(input)))
        this.#timesAsked.set(id, this.questionOn(id).asked + 1);
    }
    this.drawn.afterDecision();
    this.#readForThisDecision.clear();
  }

  questionOn(input: InputId): Asked {
    const { member, observation } = this.occasion;
    return { member, observation, input, asked: this.#timesAsked.get(input) ?? 0 };
  }

  #settled(operand: Operand): Reading {
    if (operand.kind === "input") return this.#read(operand.input) as Reading;
    return { value: operandValue(operand, this.walk, this) as Value | undefined };
  }

  #read(id: InputId): Reading | typeof PENDING {
    const input = this.walk.plan.model.inputs.find((each) => each.id === id);
    const drawn = this.drawn.current.get(id);
    if (!input || !("fallback" in input.source)) return { value: drawn, from: "drawn" };
    const { source } = input;
    const { mind, presenter } = this.agent;
    const value =
      source.kind === "ask"
        ? presenter.answerTo(this.questionOn(id))
        : mind.knows(source.of ?? this.occasion.subject ?? "", source.attribute);
    if (value === PENDING) return PENDING;
    if (typeof value !== TYPE_OF_VALUES[input.type]) return { value: drawn, from: "guessed" };
    return { value, from: source.kind === "ask" ? "answered" : "perceived" };
  }
}
