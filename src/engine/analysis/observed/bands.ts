// A number with many values, divided into a few ranges.
import { sum } from "../../stats/summary";
import { type Group, joined } from "./group";

export const USUAL_BANDS = 2;
export const MOST_BANDS = 12;
/** In place of a number of bands. */
export const EACH_VALUE = 0;

/** Of groups in rising order. Bands are as equal in size as they can be without parting a value, so ties may give fewer. */
export function inBands(groups: Group[], bands: number): Group[] {
  const total = sum(groups.map(({ observations }) => observations.length));
  let reached = 0;
  const upTo = groups.slice(0, -1).map(({ observations }) => {
    reached += observations.length;
    return reached;
  });
  const cuts = Array.from({ length: bands - 1 }, (_, band) => {
    const off = (at: number) => Math.abs(upTo[at] - (total * (band + 1)) / bands);
    return 1 + upTo.reduce((best, _, at) => (off(at) < off(best) ? at : best), 0);
  });
  const edges = [...new Set([0, ...cuts, groups.length])];
  return edges.slice(1).map((end, band) => {
    const [first, last] = [groups[edges[band]].value, groups[end - 1].value];
    return joined(groups.slice(edges[band], end), first === last ? first : `${first} to ${last}`);
  });
}

/** The band that a name such as "1 to 9" stands for, if any observation is in it. */
export function bandNamed(groups: Group[], name: string): Group | undefined {
  const [low, high] = name.split(" to ").map(Number);
  const within = groups.filter(({ value }) => Number(value) >= low && Number(value) <= high);
  return within.length > 0 ? joined(within, name) : undefined;
}
