// Raking: the least tilt of a choice among alternatives that gives what is chosen the wanted means.
// Each alternative is chosen in proportion to exp(its offset + slopes · its values), and Newton's method finds the slopes.
import { exp, ln } from "./math";
import { sum, sumOfSquaredDeviations } from "./summary";

/** It has a value for every alternative. Its slope is held back by `caution`, which leaves its mean a little short. */
export type Margin = { values: Float64Array; wanted: number; caution: number };

const MOST_ROUNDS = 30;
const MOST_HALVINGS = 12;
const SWEEPS = 300;
const SETTLED = 1e-5;

/** For scores that come in sets of `size`: each one's chance within its set, and the mean logarithm of a set's odds. */
export function chancesInSets(scores: Float64Array, size: number): { chances: Float64Array; level: number } {
  const chances = new Float64Array(scores.length);
  let level = 0;
  for (let first = 0; first < scores.length; first += size) {
    const best = Math.max(...scores.subarray(first, first + size));
    let total = 0;
    for (let at = first; at < first + size; at++) total += chances[at] = exp(scores[at] - best);
    for (let at = first; at < first + size; at++) chances[at] /= total;
    level += best + ln(total);
  }
  return { chances, level: (level * size) / scores.length };
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** The mean of what is chosen, and how each alternative departs from its set's, scaled so that products give covariances. */
function momentsOf(values: Float64Array, chances: Float64Array, size: number) {
  const [departures, sets] = [new Float64Array(values.length), values.length / size];
  for (let first = 0; first < values.length; first += size) {
    let mean = 0;
    for (let at = first; at < first + size; at++) mean += chances[at] * values[at];
    for (let at = first; at < first + size; at++)
      departures[at] = (values[at] - mean) * Math.sqrt(chances[at] / sets);
  }
  return { mean: dot(values, chances) / sets, departures };
}

/** A slope for each margin. Alternatives come in sets of `size`, and one of each set is chosen. */
export function rakedSlopes(margins: readonly Margin[], offsets: Float64Array, size: number): number[] {
  const columns = margins.map(({ values, wanted }) => values.map((value) => value - wanted));
  const penalties = margins.map(
    ({ values, caution }) => caution * (sumOfSquaredDeviations(values) / values.length || 1),
  );
  function at(slopes: number[]) {
    const scores = offsets.slice();
    for (const [margin, column] of columns.entries())
      for (let row = 0; row < scores.length; row++) scores[row] += slopes[margin] * column[row];
    const { chances, level } = chancesInSets(scores, size);
    const cost = level + sum(slopes.map((slope, margin) => (penalties[margin] * slope * slope) / 2));
    return { slopes, chances, cost };
  }
  let now = at(margins.map(() => 0));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { slopes, chances, cost } = now;
    const moments = columns.map((column) => momentsOf(column, chances, size));
    const pulls = moments.map(({ mean }, margin) => -mean - penalties[margin] * slopes[margin]);
    const lower = moments.map((a, row) =>
      moments.slice(0, row + 1).map((b) => dot(a.departures, b.departures)),
    );
    const curvature = lower.map((part, row) =>
      lower.map((other, column) => (part[column] ?? other[row]) + (row === column ? penalties[row] : 0)),
    );
    const stride = slopes.map(() => 0);
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      for (const [margin, row] of curvature.entries())
        stride[margin] += (pulls[margin] - dot(row, stride)) / row[margin];
    for (
      let [halvings, part] = [0, 1];
      halvings < MOST_HALVINGS && now.slopes === slopes;
      halvings++, part /= 2
    ) {
      const tried = at(slopes.map((slope, margin) => slope + part * stride[margin]));
      if (tried.cost < cost) now = tried;
    }
    if (cost - now.cost < SETTLED) break;
  }
  return now.slopes;
}
