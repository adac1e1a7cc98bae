// How far one group lies from the others in one measure.
import { differenceBetween, type Estimate, marginOf, type Ratio, ratioEstimate } from "../../stats/intervals";
import { sum } from "../../stats/summary";
import type { Tallies } from "../observed/tallies";
import type { Design } from "./design";
import { type Counted, dense } from "./measures";

export type Contrast = {
  own: Ratio;
  others: Ratio;
  difference: Estimate;
  /** In standard deviations of one observation, or one person where people are shuffled (Hedges' g). */
  effectSize: number;
  /** Of the people who are in both. */
  people?: { lower: number; higher: number; both: number };
};

/** Each of the `sides` has nothing for the units of the other. */
function withinPeople(people: number[][], sides: Tallies[], ratios: Ratio[]) {
  const counts = { lower: 0, higher: 0, both: 0 };
  let [squares, involved] = [0, 0];
  for (const units of people) {
    const [[own, ownOf], [other, otherOf]] = sides.map((side) =>
      [side.amounts, side.outOfs].map((column) => units.reduce((total, unit) => total + column[unit], 0)),
    );
    const pull =
      (own - ratios[0].mean * ownOf) / ratios[0].outOf - (other - ratios[1].mean * otherOf) / ratios[1].outOf;
    squares += pull * pull;
    if (ownOf + otherOf > 0) involved++;
    if (ownOf === 0 || otherOf === 0) continue;
    counts.both++;
    if (own / ownOf !== other / otherOf) counts[own / ownOf < other / otherOf ? "lower" : "higher"]++;
  }
  return { counts, doubt: { variance: (squares * involved) / (involved - 1), freedom: involved - 1 } };
}

export function contrastsOf(counted: Counted, { kind, groupOf, people }: Design, groups: number): Contrast[] {
  const isShare = counted.measure.unit === "share";
  const [amounts, outOfs] = [counted.amounts, counted.outOfs].map((each) => dense(each, groupOf.length));
  return Array.from({ length: groups }, (_, group) => {
    const sides = [true, false].map((isOwn): Tallies => {
      const kept = (value: number, unit: number) => ((groupOf[unit] === group) === isOwn ? value : 0);
      return { amounts: amounts.map(kept), outOfs: outOfs.map(kept) };
    });
    const ratios = sides.map((side) => ratioEstimate(side.amounts, side.outOfs, isShare));
    const [own, others] = ratios;
    const paired = kind === "paired" ? withinPeople(people, sides, ratios) : undefined;
    const mean = own.mean - others.mean;
    const margin = marginOf(
      paired ? [paired.doubt] : ratios.map(({ variance, units }) => ({ variance, freedom: units - 1 })),
    );
    const freedom = own.units + others.units - 2;
    const spread = Math.sqrt(
      sum(ratios.map(({ variance, units }) => variance * units * (units - 1) || 0)) / freedom,
    );
    return {
      own,
      others,
      difference: isShare
        ? differenceBetween(own, others)
        : { mean, low: mean - margin, high: mean + margin },
      effectSize: mean && (mean / spread) * (1 - 3 / (4 * freedom - 1)),
      ...(paired && { people: paired.counts }),
    };
  });
}
