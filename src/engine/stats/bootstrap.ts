import { type Distribution, draw } from "./distribution";
import { type Family, fitFamily } from "./fit";
import { ksAgainst } from "./kolmogorov-smirnov";
import type { Random } from "./random";

/** `p` treats the distribution as given, and so is too high; `honestP` allows for its being fitted to these values. */
export type FitTest = { distribution: Distribution; distance: number; p: number; honestP: number };

/** A parametric bootstrap: draws samples like this one from the fitted curve, and fits and tests each in turn. */
export function testFit(
  family: Family,
  sorted: Float64Array,
  random: Random,
  { resolution = 0, rounds = 199 } = {},
): FitTest {
  const tested = (values: Float64Array) => {
    const distribution = fitFamily(family, values);
    return { distribution, ...ksAgainst(values, distribution, resolution) };
  };
  const recorded = (value: number) =>
    resolution > 0 ? Math.max(resolution / 2, resolution * Math.round(value / resolution)) : value;
  const own = tested(sorted);
  let asFar = 0;
  for (let round = 0; round < rounds; round++) {
    if (tested(sorted.map(() => recorded(draw(own.distribution, random))).sort()).distance >= own.distance)
      asFar++;
  }
  return { ...own, honestP: (asFar + 1) / (rounds + 1) };
}
