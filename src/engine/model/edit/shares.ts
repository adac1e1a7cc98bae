// The arithmetic of one list of exits. These change the list they are given.
import { sum } from "../../stats/summary";
import { combined, type Exit, isTyped, type NodeId, totalWeight } from "../procedure";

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

/** Gives the exits to some targets a share between them. */
export function rebalance(list: Exit[], targets: NodeId[], share: number): void {
  const [own, others] = [true, false].map((wanted) =>
    list.filter(({ to }) => targets.includes(to) === wanted),
  );
  const free = others.filter((exit) => !exit.locked);
  if (own.length === 0 || free.length === 0) return;
  const total = totalWeight(list) || 1;
  const room = total - totalWeight(others.filter((exit) => exit.locked));
  const given = Math.min(share * total, room);
  spread(own, given);
  for (const exit of own) exit.origin = "edited";
  shareOut(free, room - given);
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

/** Puts `replacement(exit)` in the place of each exit for which it is defined. */
export function replaceExits(list: Exit[], replacement: (exit: Exit) => Exit[] | undefined): void {
  const replaced = list.map(replacement);
  if (replaced.every((exits) => exits === undefined)) return;
  list.splice(0, list.length, ...combined(list.flatMap((exit, index) => replaced[index] ?? [exit])));
}
