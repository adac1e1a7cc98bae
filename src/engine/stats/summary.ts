export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function average(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

export function sumOfSquaredDeviations(values: readonly number[] | Float64Array): number {
  const mean = average(values);
  return sum(values.map((value) => (value - mean) * (value - mean)));
}

export function sortedCopy(values: ArrayLike<number>): Float64Array {
  return new Float64Array(values).sort();
}

/** The value a share `p` of the way through sorted values, interpolating between neighbours. */
export function sortedQuantile(sorted: ArrayLike<number>, p: number): number {
  const position = p * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

export function median(values: ArrayLike<number>): number {
  return sortedQuantile(sortedCopy(values), 0.5);
}

export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first index of the largest value. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

export function addTo<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** How often each item occurs, in order of first occurrence. */
export function frequencies<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) addTo(counts, item);
  return counts;
}

/** The Wilson 95% interval for a share, which stays sensible at 0, at 1 and on few trials. */
export function shareInterval(count: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const z = 1.959964;
  const centre = count + (z * z) / 2;
  const reach = z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4);
  const scale = trials + z * z;
  return [count === 0 ? 0 : (centre - reach) / scale, count === trials ? 1 : (centre + reach) / scale];
}
