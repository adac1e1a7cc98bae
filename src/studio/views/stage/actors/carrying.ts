import { HELD_BY } from "../../../../engine/simulation/scenario/object-kinds";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import { valueAt } from "../../../../engine/simulation/trace/history";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { distance, onBox, type Point } from "../../../../engine/site/geometry";

/** A dog's chest is over its spot, so that its nose stops short of what it faces. */
export const DOG_AHEAD_METRES = -0.2;

/** Where things are carried, from the holder's spot. */
const MUZZLE = { across: 0, ahead: DOG_AHEAD_METRES + 0.56, height: 0.5 };

import type { Actor } from "./appearance";

const HAND = { across: -0.24, ahead: 0.1, height: 0.78 };
const RAISED_HAND = { across: -0.24, ahead: -0.05, height: 1.55 };
const THROWN_METRES_PER_SECOND = 6;

/** A ball, which is with whoever holds it, and flies from one holder, or its own place, to the next. */
export function carried(ball: Actor, others: Actor[], { cast, objects }: Scenario, { truth }: Trace): Actor {
  const holders = new Map<unknown, Actor | undefined>(
    [...objects, ...cast].map(({ id, name }) => [name, others.find((actor) => actor.id === id)]),
  );
  function placeWith(name: unknown, atMs: number): { at: Point; height: number } {
    const holder = holders.get(name);
    const { at, facing, pose } = (holder ?? ball).appearanceAt(atMs);
    if (!holder) return { at, height: 0 };
    const { across, ahead, height } =
      holder.figure === "dog" ? MUZZLE : pose === "throw" ? RAISED_HAND : HAND;
    return { at: onBox({ centre: at, front: facing, width: 0, depth: 0 }, across, ahead), height };
  }
  return {
    ...ball,
    appearanceAt(atMs) {
      const { value, sinceMs = atMs } = valueAt(truth, ball.id, HELD_BY, atMs) ?? {};
      const to = placeWith(value, atMs);
      const from = placeWith(valueAt(truth, ball.id, HELD_BY, sinceMs - 1)?.value ?? value, sinceMs);
      const metres = distance(from.at, to.at);
      const share = Math.min(
        1,
        (((atMs - sinceMs) / 1000) * THROWN_METRES_PER_SECOND) / Math.max(0.01, metres),
      );
      const part = (a: number, b: number) => a + (b - a) * share;
      return {
        ...ball.appearanceAt(atMs),
        at: { x: part(from.at.x, to.at.x), y: part(from.at.y, to.at.y) },
        height: part(from.height, to.height) + metres * share * (1 - share),
      };
    },
  };
}
