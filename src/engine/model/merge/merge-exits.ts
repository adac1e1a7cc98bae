import { removeExit, shareOf, spread } from "../edit/shares";
import { combined, type Exit, type NodeId, totalWeight } from "../procedure";

/** What the user did to a list. A pin's weight is its share. */
export type ListEdits = { pins: Exit[]; removed: NodeId[] };

const sameShare = (a: number, b: number) => Math.abs(a - b) < 1e-9;

export function listEdits(mined: readonly Exit[], edited: readonly Exit[]): ListEdits | undefined {
  const isPinned = (exit: Exit) => {
    const old = mined.find(({ to }) => to === exit.to);
    if (!old || exit.locked !== old.locked) return true;
    return (
      exit.origin === "edited" &&
      (old.origin !== "edited" || !sameShare(shareOf(mined, old), shareOf(edited, exit)))
    );
  };
  const pins = combined(edited.filter(isPinned).map((exit) => ({ ...exit, weight: shareOf(edited, exit) })));
  const removed = mined.map(({ to }) => to).filter((to) => !edited.some((exit) => exit.to === to));
  return pins.length + removed.length > 0 ? { pins, removed } : undefined;
}

/** Pinned exits get their shares, and the others divide the rest as the data does. */
export function applyListEdits(list: Exit[], { pins, removed }: ListEdits): void {
  for (const to of removed) removeExit(list, to);
  const total = totalWeight(list) || 1;
  const pinned = pins.map((pin) => {
    const { count: _, tilt: __, ...own } = pin;
    const exit = list.find(({ to }) => to === pin.to) ?? list[list.push(own) - 1];
    return Object.assign(exit, own, { weight: pin.weight * total });
  });
  const free = list.filter((exit) => !pinned.includes(exit));
  spread(free, total - totalWeight(pinned));
}
