// The arithmetic of one list of exits. These change the list they are given.
import { sum } from "../../stats/summary";
import { type Exit, isTyped, type NodeId, totalWeight } from "../procedure";

export function shareOf(list: readonly Exit[], exit: Exit): number {
  return exit.weight === 0 ? 0 : exit.weight / totalWeight(list);
}

/** The most that an exit can be given, or undefined if no sibling is free to make up the difference. */
export function roomFor(list: readonly Exit[], to: NodeId): number | undefined {
  const siblings = list.filter((exit) => exit.to !== to);
  if (siblings.every((exit) => exit.locked)) return undefined;
  return 1 - totalWeight(siblings.filter((exit) => exit.locked)) / (totalWeight(list) || 1);
}

/** Gives exits a total weight, in the proportions they have. If all weigh nothing, their observed counts give the proportions. */
export function spread(exits: Exit[], weight: number): void {
  const hasWeight = totalWeight(exits) > 0;
  const parts = exits.map((exit) => (hasWeight ? exit.weight : exit.count || 1));
  const whole = sum(parts);
  exits.forEach((exit, index) => {
    exit.weight = (Math.max(0, weight) * parts[index]) / whole;
  });
}

export function rebalance(list: Exit[], to: NodeId, share: number): void {
  const exit = list.find((each) => each.to === to);
  const room = roomFor(list, to);
  if (!exit || room === undefined) return;
  const total = totalWeight(list) || 1;
  const given = Math.min(share, room);
  exit.weight = given * total;
  exit.origin = "edited";
  const free = list.filter((each) => each !== exit && !each.locked);
  shareOut(free, (room - given) * total);
}

/** Gives exits a total weight. Shares that were typed stay as they are, as long as the others can make up the difference. */
function shareOut(exits: Exit[], weight: number): void {
  const untyped = exits.filter((exit) => !isTyped(exit));
  const left = weight - totalWeight(exits.filter(isTyped));
  if (untyped.length > 0 && left >= 0) spread(untyped, left);
  else if (untyped.length > 0) {
    spread(untyped, 0);
    spread(exits.filter(isTyped), weight);
  } else spread(exits, weight);
}

/** The removed exit's share goes to those that are not typed or locked, or to all if none is. */
export function removeExit(list: Exit[], to: NodeId): void {
  const index = list.findIndex((exit) => exit.to === to);
  if (index < 0) return;
  const [{ weight }] = list.splice(index, 1);
  const free = list.filter((exit) => !exit.locked);
  if (list.some(isTyped) || totalWeight(list) === 0) shareOut(free, totalWeight(free) + weight);
}

/** One exit for each target. */
export function combined(exits: readonly Exit[]): Exit[] {
  const byTarget = new Map<NodeId, Exit>();
  for (const exit of exits) {
    const same = byTarget.get(exit.to);
    if (!same) {
      byTarget.set(exit.to, { ...exit });
      continue;
    }
    same.weight += exit.weight;
    if (exit.count !== undefined) same.count = (same.count ?? 0) + exit.count;
    if (exit.origin === "edited") same.origin = "edited";
    if (exit.locked) same.locked = true;
  }
  return [...byTarget.values()];
}

/** Puts `replacement(exit)` in the place of each exit for which it is defined. */
export function replaceExits(list: Exit[], replacement: (exit: Exit) => Exit[] | undefined): void {
  const replaced = list.map(replacement);
  if (replaced.every((exits) => exits === undefined)) return;
  list.splice(0, list.length, ...combined(list.flatMap((exit, index) => replaced[index] ?? [exit])));
}
