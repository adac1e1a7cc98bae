// The way that each move takes through the decision points. A list is a task's own exits, the start's, or a rule's.
import type { Move } from "../corpus/moves";
import { branchOf, type Test } from "./features";

/** Exits are numbered: the tasks, the end, and then the questions in the order in which they were asked. */
export type Question = {
  /** All on one feature. Each makes a rule, and the moves that pass none take `otherwise`. */
  tests: Test[];
  /** The lists that lead to it. */
  sources: number[];
  /** By the task that a move ends at, the exit that it takes from here. Other moves stay with their list. */
  onward: Map<number, number>;
};

/** Whether it asks how many passes to make. */
export function isCounting({ tests: [{ feature }] }: Question): boolean {
  return feature.kind !== "fact" && feature.kind !== "open";
}

export class Routes {
  readonly questions: Question[] = [];
  /** By list, the exit for each task that is not reached directly. The start's list comes after the tasks'. */
  readonly #via: Map<number, number>[];
  /** By question. */
  readonly #firstLists: number[] = [];

  constructor(
    readonly taskCount: number,
    questions: readonly Question[] = [],
  ) {
    this.#via = Array.from({ length: taskCount + 1 }, () => new Map());
    for (const question of questions) this.ask(question);
  }

  get listCount(): number {
    return this.#via.length;
  }

  ask(question: Question): void {
    const exit = this.taskCount + 1 + this.questions.length;
    for (const list of question.sources)
      for (const [to, onward] of question.onward)
        if (this.exitOf(list, to) === onward) this.#via[list].set(to, exit);
    this.questions.push(question);
    this.#firstLists.push(this.#via.length);
    for (let list = 0; list <= question.tests.length; list++) this.#via.push(new Map(question.onward));
  }

  exitOf(list: number, to: number): number {
    return this.#via[list].get(to) ?? to;
  }

  /** The index of the question that an exit leads to; negative for a task or the end. */
  questionAt(exit: number): number {
    return exit - this.taskCount - 1;
  }

  /** Its rules' lists, and then that of `otherwise`. */
  listsOf(question: number): number[] {
    return Array.from(
      { length: this.questions[question].tests.length + 1 },
      (_, i) => this.#firstLists[question] + i,
    );
  }

  /** Visits each list that a move chooses from. */
  follow(move: Move, visit: (list: number, exit: number) => void): void {
    for (let list = move.from; ; ) {
      const exit = this.exitOf(list, move.to);
      visit(list, exit);
      const question = this.questionAt(exit);
      if (question < 0) return;
      list = this.#firstLists[question] + branchOf(this.questions[question].tests, move);
    }
  }

  /** The lists of the questions that some exits lead to, at once or through others. */
  listsBeyond(exits: Iterable<number>): Set<number> {
    const beyond = new Set(exits);
    const lists = new Set<number>();
    for (const exit of beyond) {
      const question = this.questionAt(exit);
      if (question < 0) continue;
      for (const list of this.listsOf(question)) {
        lists.add(list);
        for (const next of this.#via[list].values()) beyond.add(next);
      }
    }
    return lists;
  }
}
