import { type AttributeFact, MISSING } from "./facts";

const MOST_VALUES = 100;

/**
 * A fact with few enough values to try them all. Numbers fall to the bottom of equally full bands, and rare choices
 * count as missing; either way, a rule about what is left holds of the true values too.
 */
export function coarse(fact: AttributeFact): AttributeFact {
  if (fact.values.length <= MOST_VALUES) return fact;
  const counts = new Uint32Array(fact.values.length);
  for (const code of fact.codes) if (code !== MISSING) counts[code]++;
  let kept: number[];
  if (fact.type === "number") {
    const sorted = fact.codes.filter((code) => code !== MISSING).sort();
    const bottomOf = (band: number) => sorted[Math.floor((band * sorted.length) / MOST_VALUES)];
    kept = [...new Set(Array.from({ length: MOST_VALUES }, (_, band) => bottomOf(band)))];
  } else {
    const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
    kept = commonestFirst.slice(0, MOST_VALUES).sort((a, b) => a - b);
  }
  const recoded = new Int32Array(counts.length).fill(MISSING);
  for (const [index, code] of kept.entries())
    recoded.fill(index, code, fact.type === "number" ? kept[index + 1] : code + 1);
  return {
    ...fact,
    values: kept.map((code) => fact.values[code]),
    codes: fact.codes.map((code) => recoded[code] ?? MISSING),
  };
}
