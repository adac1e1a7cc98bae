// Asks again and again, so that the latest question wins. Only one is under way at a time, and those that are
// overtaken while they wait are never asked.

export type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** `basis` is what the question was asked about. */
export type Outcome<Basis, Answer> = { basis: Basis; answer?: Answer; error?: unknown };

/**
 * What becomes of a question under way when the next is asked:
 * - `drop` lets it finish unheard, so that its worker keeps what it holds;
 * - `cancel` aborts its signal, which ends its worker;
 * - `show` lets it finish and shows it until the next is ready, for a picture that follows a drag.
 */
export type Overtaken = "drop" | "cancel" | "show";

type Asked<Basis, Answer> = { basis: Basis; question: Question<Answer>; controller: AbortController };

export class LatestAnswer<Basis, Answer> {
  #latest?: Asked<Basis, Answer>;
  #underWay?: Asked<Basis, Answer>;

  constructor(
    private readonly show: (outcome: Outcome<Basis, Answer>) => void,
    private readonly overtaken: Overtaken = "drop",
  ) {}

  ask(basis: Basis, question: Question<Answer>): void {
    this.withdraw();
    this.#latest = { basis, question, controller: new AbortController() };
    if (!this.#underWay) void this.#answer(this.#latest);
  }

  /** No answer is wanted any more. */
  withdraw(): void {
    this.#latest = undefined;
    if (this.overtaken !== "cancel") return;
    this.#underWay?.controller.abort();
    this.#underWay = undefined;
  }

  /** For a Cancel button: the latest question ends with an `AbortError`. */
  cancel(): void {
    this.#latest?.controller.abort();
  }

  async #answer(asked: Asked<Basis, Answer>): Promise<void> {
    this.#underWay = asked;
    const outcome: Outcome<Basis, Answer> = { basis: asked.basis };
    try {
      outcome.answer = await asked.question(asked.controller.signal);
    } catch (error) {
      outcome.error = error;
    }
    if (this.#underWay !== asked) return;
    this.#underWay = undefined;
    const latest = this.#latest;
    if (latest && latest !== asked) void this.#answer(latest);
    if (latest === asked || (latest && this.overtaken === "show")) this.show(outcome);
  }
}
