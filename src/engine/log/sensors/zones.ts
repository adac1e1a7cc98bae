// Motion sensors that watch one spot. Those in a room fire at once or by turns while she stays, and those of two rooms
// only as she goes from one to the other.
import { MINUTE_MS } from "../../calendar";
import type { Firing } from "./firing";

/** Two sensors fire by turns if each fires twice, alternately, within this time. */
const TURNS_MS = 5 * MINUTE_MS;
const AT_ONCE_MS = 1000;
/** Either share, of the firings of whichever fires less, puts two sensors in one zone. */
const LEAST_SHARES = { turns: 0.1, atOnce: 0.6 };
const FEWEST_FIRINGS = 30;

type Pairs = Record<keyof typeof LEAST_SHARES, number[][]>;

/** For each pair of sensors, how many times the first fired as the fourth of such turns, and just after the second. */
function pairsAmong(firings: readonly Firing[], count: number): Pairs {
  const table = (value: number) => Array.from({ length: count }, () => new Array<number>(count).fill(value));
  const [turns, atOnce] = [0, 0].map(table);
  // When the first of a pair last fired before the second took over.
  const leftMs = table(Number.NEGATIVE_INFINITY);
  // The sensors that fired lately, the latest first. Times alone would not do, since a coarse clock ties them.
  let recent: Firing[] = [];
  for (const firing of firings) {
    const { source, startMs } = firing;
    for (const other of recent) {
      if (other.source === source) break;
      if (startMs - leftMs[other.source][source] <= TURNS_MS) turns[source][other.source]++;
      if (startMs - other.startMs <= AT_ONCE_MS) atOnce[source][other.source]++;
      leftMs[other.source][source] = other.startMs;
    }
    recent = [
      firing,
      ...recent.filter((each) => each.source !== source && startMs - each.startMs <= TURNS_MS),
    ];
  }
  return { turns, atOnce };
}

/**
 * For each sensor, the one that stands for its zone, which is itself unless it `isFree` to join another. Zones form round
 * the busiest sensors and never chain, or an open plan would be all one.
 */
export function zonesOf(firings: readonly Firing[], isFree: readonly boolean[]): number[] {
  const { turns, atOnce } = pairsAmong(
    firings.filter(({ source }) => isFree[source]),
    isFree.length,
  );
  const counts = isFree.map(() => 0);
  for (const { source } of firings) counts[source]++;
  const zones = [...isFree.keys()];
  const centres: number[] = [];
  for (const source of zones
    .filter((each) => counts[each] >= FEWEST_FIRINGS)
    .sort((a, b) => counts[b] - counts[a])) {
    const kinship = (centre: number) =>
      Math.max(
        Math.min(turns[source][centre], turns[centre][source]) / LEAST_SHARES.turns,
        (atOnce[source][centre] + atOnce[centre][source]) / LEAST_SHARES.atOnce,
      ) / counts[source];
    const [nearest] = centres.toSorted((a, b) => kinship(b) - kinship(a));
    if (nearest !== undefined && kinship(nearest) >= 1) zones[source] = nearest;
    else centres.push(source);
  }
  return zones;
}
