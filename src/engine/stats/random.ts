import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Draws uniformly from [0, 1). */
export type Random = () => number;

function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/** A 32-bit hash; another `salt` gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let word = scramble(salt + 0x9e3779b9);
  for (let i = 0; i < text.length; i++) word = scramble(word + text.charCodeAt(i));
  return word;
}

const SALTED = [0, 1, 2, 3].map((salt) => hashText("", salt));

/**
 * The stream named by a seed and any further keys (agent, occurrence, purpose).
 * Streams with different keys are independent, so drawing more from one leaves the others as they were.
 */
export function randomStream(seed: number, ...keys: (string | number)[]): Random {
  const name = `${seed}\0${keys.join("\0")}`;
  // `hashText` with four salts, in one pass.
  let [a, b, c, d] = SALTED;
  for (let i = 0; i < name.length; i++) {
    const code = name.charCodeAt(i);
    a = scramble(a + code);
    b = scramble(b + code);
    c = scramble(c + code);
    d = scramble(d + code);
  }
  const generator = xoroshiro128plusFromState([a, b, c, d]);
  return () => uniformFloat64(generator);
}

/** An index drawn in proportion to its weight, or -1 if no weight is positive. */
export function drawIndex(weights: ArrayLike<number>, random: Random): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  let left = random() * total;
  let last = -1;
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] <= 0) continue;
    last = i;
    left -= weights[i];
    if (left < 0) break;
  }
  return last;
}
