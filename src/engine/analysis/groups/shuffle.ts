// Permutation tests of many measures at once. Within a family and a group each is held against the largest that any
// gives in a shuffle (Westfall and Young). The families and the groups share the 5% out between them.
import { getOrInsert } from "../../maps";
import { randomStream } from "../../stats/random";
import { countBelow, sum } from "../../stats/summary";
import type { Design } from "./design";
import { type Counted, dense, type Family, type Feature } from "./measures";

/** The few measures that a study is planned round get the most. */
const FAMILY_WEIGHTS: Record<Family, number> = { whole: 0.4, standard: 0.25, task: 0.2, transition: 0.15 };
/** What fewer units have is not tested. One lucky unit would outdo every real difference. */
const FEWEST_TESTED = 5;
/** For each group that is tested. */
const SHUFFLES = { usual: 2000, ofLargeLogs: 400 };
const LARGE = 20_000;
const TIE = 1e-9;

/** `score` is how many standard deviations of the shuffles the group lies above what they give. */
export type Tested = { score: number; p: number; corrected: number };

type Statistic = {
  measure: number;
  group: number;
  amounts: number;
  outOfs: number;
  mean: number;
  centre: number;
  spread: number;
};

/** The mean and the standard deviation, over all shuffles, of a group's sum of `values`. */
function momentsOf(values: Float64Array, strata: number[][], sizes: number[]): [number, number] {
  let [centre, variance] = [0, 0];
  for (const [stratum, units] of strata.entries()) {
    const [size, { length }] = [sizes[stratum], units];
    let [total, squares] = [0, 0];
    for (const unit of units) total += values[unit];
    for (const unit of units) squares += (values[unit] - total / length) * (values[unit] - total / length);
    centre += (size * total) / length;
    if (length > 1) variance += (size * (length - size) * squares) / (length * (length - 1));
  }
  return [centre, Math.sqrt(variance)];
}

/** By measure and then by group, for each of the `tested` groups against all the others. */
export function shuffleTests(
  counted: Counted[],
  { kind, groupOf, people }: Design,
  tested: number[],
): { tests: (Tested | undefined)[][]; shuffles: number } {
  const strata = kind === "paired" ? people : [[...groupOf.keys()]];
  const sizes = tested.map((group) =>
    strata.map((units) => units.filter((unit) => groupOf[unit] === group).length),
  );
  const indexes = new Map<Feature, number>();
  const indexOf = (feature: Feature) => getOrInsert(indexes, feature, () => indexes.size);
  const statistics = counted.flatMap(({ amounts, outOfs }, measure) => {
    if (amounts.units.length < FEWEST_TESTED) return [];
    const [mean, of] = [sum(amounts.values) / sum(outOfs.values), dense(outOfs, groupOf.length)];
    const residuals = dense(amounts, groupOf.length).map((amount, unit) => amount - mean * of[unit]);
    return tested.flatMap((group, index): Statistic | [] => {
      const [centre, spread] = momentsOf(residuals, strata, sizes[index]);
      const features = { amounts: indexOf(amounts), outOfs: indexOf(outOfs) };
      return spread > TIE * mean ? { measure, group, ...features, mean, centre, spread } : [];
    });
  });
  const features = [...indexes.keys()].map(({ units, values }) => [
    Int32Array.from(units),
    Float64Array.from(values),
  ]);
  const groups = 1 + Math.max(...tested);
  const totals = new Float64Array(features.length * groups);
  function scoresFor(labels: Int32Array): number[] {
    totals.fill(0);
    for (const [feature, [units, values]] of features.entries())
      for (let i = 0; i < units.length; i++) totals[feature * groups + labels[units[i]]] += values[i];
    return statistics.map(
      ({ group, amounts, outOfs, mean, centre, spread }) =>
        (totals[amounts * groups + group] - mean * totals[outOfs * groups + group] - centre) / spread,
    );
  }

  const isLarge = tested.length * sum(features.map(([{ length }]) => length)) > LARGE;
  const shuffles = tested.length * (isLarge ? SHUFFLES.ofLargeLogs : SHUFFLES.usual) - 1;
  const families = statistics.map(({ measure }) => counted[measure].measure.family);
  const largest = new Map<string, Float64Array>();
  const largestOf = statistics.map(({ group }, index) =>
    getOrInsert(largest, `${families[index]} ${group}`, () => new Float64Array(shuffles)),
  );
  const [observed, asLarge] = [scoresFor(groupOf), new Uint32Array(statistics.length)];
  const [labels, random] = [groupOf.slice(), randomStream(1, "shuffles")];
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    for (const units of strata) {
      for (let last = units.length - 1; last > 0; last--) {
        const [a, b] = [units[last], units[Math.floor(random() * (last + 1))]];
        [labels[a], labels[b]] = [labels[b], labels[a]];
      }
    }
    scoresFor(labels).forEach((score, index) => {
      largestOf[index][shuffle] = Math.max(largestOf[index][shuffle], Math.abs(score));
      if (Math.abs(score) >= Math.abs(observed[index]) - TIE) asLarge[index]++;
    });
  }

  for (const scores of largest.values()) scores.sort();
  const whole = tested.length * sum([...new Set(families)].map((family) => FAMILY_WEIGHTS[family]));
  const pOf = (count: number) => (count + 1) / (shuffles + 1);
  const tests = counted.map((): (Tested | undefined)[] => []);
  for (const [index, { measure, group }] of statistics.entries()) {
    const inFamily = pOf(shuffles - countBelow(largestOf[index], Math.abs(observed[index]) - TIE));
    const corrected = Math.min(1, (inFamily * whole) / FAMILY_WEIGHTS[families[index]]);
    tests[measure][group] = { score: observed[index], p: pOf(asLarge[index]), corrected };
  }
  return { tests, shuffles };
}
