// Sweet Home 3D's levels at one elevation are layers of one storey: walls on one, say, and furniture on another.
import type { Level } from "./read";

/** Levels that differ by less than this share a floor. */
const SAME_ELEVATION_METRES = 0.1;

/** `hiddenLayers` are the names of those that were switched off, and are no part of it. */
export type Storey = Level & { hiddenLayers: string[] };

export function isEmpty({ walls, rooms, openings, furniture, unread }: Level): boolean {
  return [walls, rooms, openings, furniture, unread].every((list) => list.length === 0);
}

function storeyOf(layers: Level[]): Storey {
  const shown = layers.some((layer) => layer.isViewable)
    ? layers.filter((layer) => layer.isViewable)
    : layers;
  const main = shown.find(({ rooms }) => rooms.length > 0) ?? shown.find(({ walls }) => walls.length > 0);
  return {
    ...(main ?? shown[0]),
    isSelected: layers.some((layer) => layer.isSelected),
    walls: shown.flatMap((layer) => layer.walls),
    rooms: shown.flatMap((layer) => layer.rooms),
    openings: shown.flatMap((layer) => layer.openings),
    furniture: shown.flatMap((layer) => layer.furniture),
    unread: shown.flatMap((layer) => layer.unread),
    hiddenLayers: layers.filter((layer) => !shown.includes(layer) && !isEmpty(layer)).map(({ name }) => name),
  };
}

/** From the lowest up. */
export function storeysOf(levels: readonly Level[]): Storey[] {
  const stacks: Level[][] = [];
  for (const level of levels.toSorted((a, b) => (a.elevation ?? 0) - (b.elevation ?? 0))) {
    const stack = stacks.at(-1);
    const above = (level.elevation ?? Number.NaN) - (stack?.[0].elevation ?? Number.NaN);
    if (stack && above < SAME_ELEVATION_METRES) stack.push(level);
    else stacks.push([level]);
  }
  return stacks.map(storeyOf);
}
