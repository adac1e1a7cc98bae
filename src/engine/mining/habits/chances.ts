// Every chance that a task had to come next, with the odds that the model so far gave it. Habits are fitted to these by
// penalised likelihood, one number at a time: a conditional logit whose candidates are the exits of a list.
import { exp } from "../../stats/math";
import type { Move } from "../corpus/moves";
import type { Routes } from "../questions/routes";

/** By list, its exits and how often each was counted. */
export type Lists = { exit: number; count: number }[][];

/** Some chances that share one factor. `log` is its logarithm so far. */
export type Factor = { chances: Int32Array; log: number };

const NEUTRAL_STEPS = 6;

export class Chances {
  /** By chance. */
  readonly moves: Move[] = [];
  readonly lists: Int32Array;
  readonly taken: Uint8Array;
  /** Room for a scorer to note how far each was from its probability, and its variance. */
  readonly residuals: Float64Array;
  readonly variances: Float64Array;
  /** By task, with the end last. */
  readonly ofTask: Int32Array[];
  /** By list and then exit: the tilt of each. */
  readonly tilts: Factor[][];
  /** By chance: its weight now, and the choice that it belongs to. */
  readonly #weights: Float64Array;
  readonly #choices: Int32Array;
  /** By choice. */
  readonly #totals: Float64Array;

  constructor(moves: readonly Move[], routes: Routes, lists: Lists) {
    const ofExit = lists.map((exits) => exits.map((): number[] => []));
    const ofTask = Array.from({ length: routes.taskCount + 1 }, (): number[] => []);
    const totals = lists.map((exits) => exits.reduce((total, { count }) => total + count, 0));
    const shares: number[] = [];
    const [from, taken, within]: number[][] = [[], [], []];
    let choices = 0;
    for (const move of moves) {
      routes.follow(move, (list, chosen) => {
        // A move along a path that was pruned says nothing of the others.
        if (lists[list].length < 2 || !lists[list].some(({ exit }) => exit === chosen)) return;
        lists[list].forEach(({ exit, count }, index) => {
          ofExit[list][index].push(shares.length);
          ofTask[exit]?.push(shares.length);
          shares.push(count / totals[list]);
          this.moves.push(move);
          from.push(list);
          taken.push(Number(exit === chosen));
          within.push(choices);
        });
        choices++;
      });
    }
    this.lists = new Int32Array(from);
    this.taken = new Uint8Array(taken);
    this.#choices = new Int32Array(within);
    this.residuals = new Float64Array(shares.length);
    this.variances = new Float64Array(shares.length);
    this.#weights = new Float64Array(shares);
    this.#totals = new Float64Array(choices).fill(1);
    this.ofTask = ofTask.map((chances) => new Int32Array(chances));
    this.tilts = ofExit.map((exits) =>
      exits.map((chances) => ({ chances: new Int32Array(chances), log: 0 })),
    );
  }

  get choiceCount(): number {
    return this.#totals.length;
  }

  probability(chance: number): number {
    return this.#weights[chance] / this.#totals[this.#choices[chance]];
  }

  multiply(chances: Int32Array, by: number): void {
    for (let i = 0; i < chances.length; i++) {
      const chance = chances[i];
      this.#totals[this.#choices[chance]] += this.#weights[chance] * (by - 1);
      this.#weights[chance] *= by;
    }
  }

  /** The logarithm of the one factor on all a task's chances that would have it taken as often as a habit does. */
  neutralLog(task: number, habit: Factor): number {
    const even: Factor = { chances: this.ofTask[task], log: 0 };
    this.multiply(habit.chances, exp(-habit.log));
    for (let step = 0; step < NEUTRAL_STEPS; step++) this.improve(even, 0.01);
    this.multiply(even.chances, exp(-even.log));
    this.multiply(habit.chances, exp(habit.log));
    return even.log;
  }

  /** One step of Newton's method. `shrinking` is the precision of a normal prior on the factor's logarithm. */
  improve(factor: Factor, shrinking: number): void {
    let slope = -shrinking * factor.log;
    let curvature = shrinking;
    const { chances } = factor;
    for (let i = 0; i < chances.length; i++) {
      const chance = chances[i];
      const probability = this.probability(chance);
      slope += this.taken[chance] - probability;
      curvature += probability * (1 - probability);
    }
    const step = Math.max(-1, Math.min(1, slope / curvature));
    factor.log += step;
    this.multiply(factor.chances, exp(step));
  }
}
