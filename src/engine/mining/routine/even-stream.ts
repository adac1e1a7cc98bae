import { type Random, randomStream } from "../../stats/random";

const BLOCK = 16;
/** A slot draws three numbers a day, each to a purpose of its own. */
const LANES = 3;

/**
 * A random stream that covers 0 to 1 evenly in every short run (stratified sampling). A few simulated weeks then show
 * a rare activity's true averages, and calibration does not fit sampling noise.
 */
export function evenStream(...keys: (string | number)[]): Random {
  const random = randomStream(0, ...keys);
  const lanes = Array.from({ length: LANES }, (): number[] => []);
  let drawn = 0;
  return () => {
    const left = lanes[drawn++ % LANES];
    if (left.length === 0) left.push(...Array.from({ length: BLOCK }, (_, stratum) => stratum));
    const [stratum] = left.splice(Math.floor(random() * left.length), 1);
    return (stratum + random()) / BLOCK;
  };
}
