// Maximum-likelihood fits of the families in `distribution.ts`, and the choice among them.

import digamma from "@stdlib/math-base-special-digamma";
import { type Distribution, mean } from "./distribution";
import { type KsResult, ksAgainst } from "./kolmogorov-smirnov";
import { exp, ln, lnGamma } from "./math";
import { average, sumOfSquaredDeviations } from "./summary";

export type Fit = { distribution: Distribution; bic: number; ks: KsResult };

const FEWEST_TO_FIT = 8;
const MOST_TO_FIT = 400;
const MOST_EMPIRICAL_VALUES = 40;

/** The root of a function that rises from below zero to above it, searched on a log scale. */
function rootOf(rising: (x: number) => number, low: number, high: number): number {
  let [a, b] = [low, high];
  for (let i = 0; i < 28; i++) {
    const middle = Math.sqrt(a * b);
    if (rising(middle) < 0) a = middle;
    else b = middle;
  }
  return Math.sqrt(a * b);
}

const rounded = (x: number) => Number(x.toPrecision(5));

type Logged = { values: Float64Array; logs: Float64Array; middle: number; logMiddle: number };

/** Each family's best parameters, with the mean log-likelihood they reach. */
const FITTERS = {
  exponential: ({ middle }) => [{ family: "exponential", scale: rounded(middle) }, -ln(middle) - 1],
  gamma({ middle, logMiddle }) {
    const shape = rootOf((k) => ln(middle) - logMiddle - (ln(k) - digamma(k)), 0.01, 1e5);
    const scale = middle / shape;
    return [
      { family: "gamma", shape: rounded(shape), scale: rounded(scale) },
      (shape - 1) * logMiddle - shape - shape * ln(scale) - lnGamma(shape),
    ];
  },
  lognormal({ logs, logMiddle }) {
    const sigma = Math.sqrt(sumOfSquaredDeviations(logs) / logs.length);
    return [
      { family: "lognormal", median: rounded(exp(logMiddle)), sigma: rounded(sigma) },
      -logMiddle - ln(sigma * Math.sqrt(2 * Math.PI)) - 0.5,
    ];
  },
  weibull({ logs, logMiddle }) {
    const powers = (k: number) => logs.map((y) => exp(k * (y - logs[logs.length - 1])));
    const slope = (k: number) => {
      const weights = powers(k);
      return average(weights.map((w, i) => w * logs[i])) / average(weights) - 1 / k - logMiddle;
    };
    const power = rootOf(slope, 0.02, 500);
    const logSpan = logs[logs.length - 1] + ln(average(powers(power))) / power;
    return [
      { family: "weibull", shape: rounded(power), scale: rounded(exp(logSpan)) },
      ln(power) - power * logSpan + (power - 1) * logMiddle - 1,
    ];
  },
  lomax({ values, middle }) {
    const tailOf = (s: number) => average(values.map((x) => ln(1 + x / s)));
    const slope = (s: number) => 1 - (1 + 1 / tailOf(s)) * average(values.map((x) => x / (s + x)));
    const knee = rootOf(slope, middle / 1e3, middle * 1e3);
    const tail = tailOf(knee);
    return [{ family: "lomax", shape: rounded(1 / tail), scale: rounded(knee) }, -ln(tail * knee) - 1 - tail];
  },
} satisfies Record<string, (logged: Logged) => [Distribution, number]>;

export type Family = keyof typeof FITTERS;

function logged(values: Float64Array): Logged {
  const logs = values.map((x) => ln(x));
  return { values, logs, middle: average(values), logMiddle: average(logs) };
}

/** The values are sorted and above zero. */
export function fitFamily(family: Family, sorted: Float64Array): Distribution {
  return FITTERS[family](logged(sorted))[0];
}

/** Every family fitted to sorted values, best first. None if the values are too few, all alike or partly zero. */
export function fitFamilies(sorted: Float64Array, resolution = 0): Fit[] {
  const size = Math.min(sorted.length, MOST_TO_FIT);
  const values = Float64Array.from(
    { length: size },
    (_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / size)],
  );
  if (size < FEWEST_TO_FIT || values[0] <= 0 || values[0] === values[size - 1]) return [];
  const prepared = logged(values);
  return Object.values(FITTERS)
    .map((fitter): [Distribution, number] => fitter(prepared))
    .map(([distribution, logLikelihood]) => ({
      distribution,
      bic: (distribution.family === "exponential" ? 1 : 2) * ln(size) - 2 * size * logLikelihood,
      ks: ksAgainst(values, distribution, resolution),
    }))
    .sort((a, b) => a.bic - b.bic);
}

/** The values themselves; if there are many, the means of equal slices of them, which keeps their mean. */
export function empiricalOf(sorted: Float64Array): Distribution {
  if (sorted[0] === sorted[sorted.length - 1]) return { family: "fixed", value: sorted[0] };
  const size = Math.min(sorted.length, MOST_EMPIRICAL_VALUES);
  const width = sorted.length / size;
  const values = Array.from({ length: size }, (_, slice) => {
    const [from, to] = [slice * width, (slice + 1) * width];
    let total = 0;
    for (let i = Math.floor(from); i < Math.min(to, sorted.length); i++) {
      total += sorted[i] * (Math.min(to, i + 1) - Math.max(from, i));
    }
    return Math.round(total / width);
  });
  return { family: "empirical", values };
}

/**
 * The best family by BIC that also follows the values closely and keeps their mean within a tenth; failing that,
 * the values themselves. A simulation adds durations up, so a curve with a runaway tail is worse than none.
 */
export function bestDistribution(sorted: Float64Array, resolution = 0): Distribution {
  const observedMean = average(sorted);
  const good = fitFamilies(sorted, resolution).find(
    ({ distribution, ks }) => ks.p > 0.2 && Math.abs(mean(distribution) / observedMean - 1) <= 0.1,
  );
  return good?.distribution ?? empiricalOf(sorted);
}
